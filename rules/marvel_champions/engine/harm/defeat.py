"""Defeat, When Defeated, and a player's elimination."""

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.abilities import resolve_text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.guises import guise_of
from rules.marvel_champions.engine.constants.queries import forbidden, keyword
from rules.marvel_champions.engine.handlers import (
    affects,
    before_window,
    can_happen,
    carries_out,
    happens,
)
from rules.marvel_champions.engine.harm.damage import is_beaten
from rules.marvel_champions.engine.occurrences.harm import Damage, Defeat, Downfall, ThreatRemoval
from rules.marvel_champions.engine.occurrences.piles import Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.harm.effects import DefeatCard

DEFEATED = Text("{card} is defeated.", "{card}被击败。")
ALL_DEFEATED = Text("Every hero is defeated: the heroes lose.", "所有英雄均被击败：英雄落败。")


@can_happen(Defeat)
def can_be_defeated(board: Board, it: Defeat) -> bool:
    if it.stage == "when":  # it is defeated, wherever its own text has taken it
        return True
    piece = board.pieces[it.target]
    others = (board.occurrences[number] for number in board.under_way if number != it.id)
    if any(isinstance(o, Defeat) and o.target == it.target and not o.cancelled for o in others):
        return False
    if not board.is_in_play(piece) or (piece.down and not piece.acts_as):
        return False
    if isinstance(board.occurrences.get(it.blow), Damage) and not is_beaten(board, piece):
        return False
    if piece.zone == "side_schemes" and forbidden(board, Leaving(target=piece.id)):
        return False  # it stays, with no threat
    return not keyword(board, piece, "permanent") and not forbidden(board, it)


@before_window(Defeat)
def resolve_when_defeated(board: Board, it: Defeat, window: str) -> None:
    if window != "when":
        return
    piece = board.pieces[it.target]
    it.zone, it.controller, it.acted_as = piece.zone, piece.seat, piece.acts_as
    it.face, it.guise = piece.face, guise_of(board, piece)
    it.statuses, it.attached = tuple(piece.statuses), tuple(p.id for p in board.on(piece))
    if isinstance(blow := board.occurrences.get(it.blow), Damage | ThreatRemoval):
        blow.defeated = True
    board.say(DEFEATED, card=piece)
    if it.seat == NOBODY:
        it.seat = board.state.first if piece.seat == NOBODY else piece.seat
    # A minion's own text speaks to the player whom it was engaged with.
    is_shared = piece.seat == NOBODY or piece.zone == "side_schemes"
    resolve_text(board, piece, "defeated", it.seat if is_shared else piece.seat, it.id)


@happens(Defeat)
def be_defeated(board: Board, it: Defeat) -> None:
    piece = board.pieces[it.target]
    if (piece.zone, piece.face) != (it.zone, it.face):  # its own text has dealt with it
        return
    if zones.name_of(piece.zone) == "identity":
        eliminate(board, piece.seat)
    elif piece.zone == "villain":
        board.cause(Downfall(seat=it.seat, source=it.source, target=piece.id))
    else:
        zone = "victory" if has_victory(board, piece) else ""
        board.cause(Leaving(seat=it.seat, target=piece.id, zone=zone))


def has_victory(board: Board, piece: Piece) -> bool:
    return bool(keyword(board, piece, "victory"))


def eliminate(board: Board, seat: int) -> None:
    board.put_out(seat)
    if not (others := board.seats(seat)):
        board.end(ALL_DEFEATED)
        return
    board.state.first = board.seats()[0]
    for minion in board.cards("minions", seat):
        board.place(minion, zone_key(others[0], "minions"))
    left = [piece for name in ("allies", "play", "dealt") for piece in board.cards(name, seat)]
    for piece in left + board.on(board.identity(seat)):
        moving.discard(board, piece, quietly=True)
    board.identity(seat).down = True
    board.changed()


@affects(DefeatCard)
def may_be_defeated(scene: Scene, effect: DefeatCard, piece: Piece) -> bool:
    return can_be_defeated(scene.board, Defeat(source=scene.doer.id, target=piece.id))


@carries_out(DefeatCard)
def defeat_card(scene: Scene, effect: DefeatCard) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(Defeat(target=piece.id))
