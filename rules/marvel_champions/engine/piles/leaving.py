"""Cards leaving play."""

from typing import Final

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden, keyword
from rules.marvel_champions.engine.handlers import can_happen, happens
from rules.marvel_champions.engine.occurrences.piles import Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.state import NOBODY, Piece

FIXTURES: Final = ("identity", "villain", "main_scheme")


def is_held_fast(board: Board, piece: Piece, by: int) -> bool:
    """Only text from a card's own set can remove a permanent card or one of the game's fixtures."""
    if zones.name_of(piece.zone) not in FIXTURES and not keyword(board, piece, "permanent"):
        return False
    if by == NOBODY or zones.name_of(piece.zone) == "identity":
        return True
    group = board.printed(piece).group
    return by != piece.id and (not group or board.printed(board.pieces[by]).group != group)


@can_happen(Leaving)
def can_leave(board: Board, it: Leaving) -> bool:
    piece = board.pieces[it.target]
    if it.with_host:
        return piece.zone == zones.ATTACHED and not board.is_in_play(board.pieces[piece.host])
    if not board.is_in_play(piece) or forbidden(board, it):
        return False
    return it.card == NOBODY or not is_held_fast(board, piece, it.card)


@happens(Leaving)
def leave(board: Board, it: Leaving) -> None:
    piece = board.pieces[it.target]
    it.controller = piece.seat
    if it.with_host and keyword(board, piece, "permanent"):
        it.zone = it.zone or "removed"
    if not it.zone:
        moving.discard(board, piece, quietly=True)
        return
    moving.move(board, piece, it.zone, it.host, it.down)
    if it.bottom:
        moving.to_bottom(board, piece)
