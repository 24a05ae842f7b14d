"""The cards in a hand that count toward its size."""

from collections.abc import Container

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.tree.playing.exceptions import BeyondHandSize


@enforces(BeyondHandSize)
def counted(board: Board, seat: int, but: Container[int] = ()) -> int:
    return sum(
        piece.id not in but and BeyondHandSize not in board.printed(piece).node_kinds
        for piece in board.cards("hand", seat)
    )
