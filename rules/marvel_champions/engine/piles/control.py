"""Whose play area a card lies in."""

from typing import Final

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import enforces, supports
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.piles.in_play import EntersPlayArea, GainsControl, StaysEngaged

OWN_ZONES: Final = {
    terms.ALLY: "allies",
    terms.MINION: "minions",
    terms.OBLIGATION: "play",
    terms.SUPPORT: "play",
    terms.UPGRADE: "play",
}
SHARED_ZONES: Final = {
    terms.SIDE_SCHEME: "side_schemes",
    terms.PLAYER_SIDE_SCHEME: "side_schemes",
    terms.VILLAIN: "villain",
    terms.MAIN_SCHEME: "main_scheme",
    "leader": "villain",
}

TAKES_CONTROL = Text("takes control of {card}.", "获得{card}的控制权。")


@enforces(EntersPlayArea)
def zone_for(board: Board, piece: Piece, seat: int) -> str:
    """Where a card that attaches to nothing lies while it is in play."""
    kind = board.kind(piece)
    if kind in OWN_ZONES:
        return zone_key(seat, OWN_ZONES[kind])
    if EntersPlayArea in board.printed(piece).node_kinds:
        return zone_key(seat, "play")
    return SHARED_ZONES.get(kind, "environments")


def give_control(board: Board, piece: Piece, seat: int) -> None:
    """What is attached to a player's card goes with it."""
    board.place(piece, zone_for(board, piece, seat))
    for each in (piece, *board.on(piece)):
        each.seat = seat
    board.say(TAKES_CONTROL, seat, card=piece)


def foe_of(board: Board, piece: Piece, otherwise: int) -> int:
    """The player whom a minion's own text makes it engage. In a tie it stays where it is."""
    rules = (rule for rule in board.script(piece).rules if isinstance(rule, StaysEngaged))
    seats = [seat for r in rules for seat in Scene.of(board, piece, otherwise).players(r.player)]
    return seats[0] if seats and otherwise not in seats else otherwise


@supports(StaysEngaged)
def is_on_minion(rule: StaysEngaged, kind: str) -> bool:
    return kind == terms.MINION


@enforces(GainsControl, StaysEngaged)
def settle_control(board: Board) -> None:
    for scene, _ in in_force(board, StaysEngaged):
        if (foe := foe_of(board, scene.card, scene.card.seat)) != scene.card.seat:
            board.cause(Engaging(seat=foe, target=scene.card.id))
    for scene, rule in list(in_force(board, GainsControl)):
        seat = next(iter(scene.players(rule.player)), NOBODY)
        for piece in scene.cards(rule.target) if seat != NOBODY else ():
            if piece.zone not in (zones.ATTACHED, zone_for(board, piece, seat)):
                give_control(board, piece, seat)
