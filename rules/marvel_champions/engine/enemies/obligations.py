"""Whose an obligation is."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import Piece


def obliged_player(board: Board, piece: Piece, revealer: int) -> int:
    """The player of the identity whose set it belongs to, or else whoever revealed it."""
    group = board.definition(piece).group
    for seat in board.seats(revealer):
        if group and group == board.definition(board.identity(seat)).group:
            return seat
    return revealer
