"""What text there is in this game at all, so that rules which no card has cost nothing."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.state import Piece


def faces_in_game(board: Board) -> set[Definition]:
    return {face for piece in board.pieces for face in board.definitions[piece.code]}


def is_printed(board: Board, kind: type) -> bool:
    """Whether any card in this game has such a node, wherever that card is."""
    if "node kinds" not in board.fixed:
        kinds = (face.node_kinds for face in faces_in_game(board))
        board.fixed["node kinds"] = frozenset().union(*kinds)
    return kind in board.fixed["node kinds"]


def pieces_with(board: Board, kind: type) -> list[Piece]:
    """The cards that have such a node on any face."""
    if kind not in board.fixed:
        board.fixed[kind] = [
            piece.id
            for piece in board.pieces
            if any(kind in face.node_kinds for face in board.definitions[piece.code])
        ]
    return [board.pieces[card] for card in board.fixed[kind]]
