"""Rules that a card has about itself, which work while it is out of play."""

from collections.abc import Iterator

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import AnyRule, _unfolded
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Itself, Node


def own_rules(
    board: Board, piece: Piece, seat: int, kind: type[AnyRule]
) -> Iterator[tuple[Scene, AnyRule]]:
    """Those of this kind whose conditions hold, with `seat` as "you"."""
    face = board.printed(piece)
    if kind in face.node_kinds:
        scene = Scene.of(board, piece, seat)
        for rule in face.script.rules:
            yield from _unfolded(scene, rule, kind)


def is_about_itself(phrase: Node) -> bool:
    return isinstance(phrase, Itself)
