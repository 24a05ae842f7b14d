"""Dealing encounter cards, which wait face down to be revealed."""

from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.handlers import can_happen, happens
from rules.marvel_champions.engine.occurrences.enemies import Dealing
from rules.marvel_champions.engine.occurrences.piles import Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.state import NOBODY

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
