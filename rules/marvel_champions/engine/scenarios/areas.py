"""Separate game areas, across which nothing reaches. Area 0 is common to all."""

from collections.abc import Iterable

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import NOBODY, Piece


def area_of(board: Board, piece: Piece) -> int:
    if not board.state.has_areas or not board.is_in_play(piece):
        return 0
    if piece.host != NOBODY:
        return area_of(board, board.pieces[piece.host])
    return piece.area if piece.area or piece.seat == NOBODY else area_at(board, piece.seat)


def area_at(board: Board, seat: int) -> int:
    return 0 if seat == NOBODY else board.state.players[seat].area


def within(board: Board, area: int, pieces: Iterable[Piece]) -> list[Piece]:
    """Those that can be reached from this area. From the common one, all can."""
    return [piece for piece in pieces if not area or area_of(board, piece) in (0, area)]


def can_meet(board: Board, one: Piece, other: Piece) -> bool:
    return not board.state.has_areas or bool(within(board, area_of(board, one), (other,)))
