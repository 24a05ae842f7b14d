"""Dealing encounter cards, which wait face down to be revealed."""

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.handlers import can_happen, carries_out, happens, matches
from rules.marvel_champions.engine.occurrences.enemies import Dealing
from rules.marvel_champions.engine.occurrences.piles import Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.enemies import encounters as nodes

DEALT = Text("is dealt an encounter card.", "被发了一张遭遇牌。")


@can_happen(Dealing)
def can_be_dealt(board: Board, it: Dealing) -> bool:
    return not board.is_out(it.seat) and not forbidden(board, it)


@happens(Dealing)
def be_dealt(board: Board, it: Dealing) -> None:
    card = moving.top(board, "encounter") if it.target == NOBODY else board.pieces[it.target]
    if card is None:
        return  # a goldfish game has no encounter deck, and costs of this kind are free in it
    it.target, zone = card.id, zone_key(it.seat, "dealt")
    board.say(DEALT, it.seat)
    if board.is_in_play(card):
        board.cause(Leaving(seat=it.seat, target=card.id, card=it.card, zone=zone))
    else:
        moving.move(board, card, zone)


@carries_out(nodes.DealEncounter)
def deal_encounter(scene: Scene, effect: nodes.DealEncounter) -> None:
    for seat in scene.players(effect.player):
        for _ in range(scene.number(effect.amount)):
            scene.cause(Dealing(seat=seat))


@carries_out(nodes.DealAsEncounter)
def deal_as_encounter(scene: Scene, effect: nodes.DealAsEncounter) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(Dealing(seat=scene.players(effect.player)[0], target=piece.id))


@matches(nodes.IsDealtEncounter, Dealing)
def is_dealt(scene: Scene, event: nodes.IsDealtEncounter, it: Dealing) -> bool:
    return scene.fits_player(event.player, it.seat)
