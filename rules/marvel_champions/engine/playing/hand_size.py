"""The cards in a hand that count toward its size."""

from collections.abc import Iterable

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.tree.playing.exceptions import BeyondHandSize


@enforces(BeyondHandSize)
def counted(board: Board, seat: int, but: Iterable[int] = ()) -> int:
    hand = set(board.pile("hand", seat)).difference(but)
    for piece in board.pieces_with(BeyondHandSize):
        if BeyondHandSize in board.printed(piece).node_kinds:
            hand.discard(piece.id)
    return len(hand)
