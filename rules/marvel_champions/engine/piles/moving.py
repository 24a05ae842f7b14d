"""Moving cards between zones, with no window for abilities. Occurrences are built on this."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import NOBODY, Piece


def move(board: Board, piece: Piece, zone: str, host: int = NOBODY, down: bool = False) -> None:
    """Out of play a card forgets all that happened to it, and drops what it held."""
    board.place(piece, zone, host)
    piece.down = down


def top(board: Board, deck: str) -> Piece | None:
    pile = board.state.zones.get(deck)
    return board.pieces[pile[-1]] if pile else None
