"""The rules that hold now: those printed on cards in play, and those that effects made last."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.base import Rule

AnyRule = TypeVar("AnyRule", bound=Rule)


def in_force(board: Board, kind: type[AnyRule]) -> Iterator[tuple[Scene, AnyRule]]:
    """Each rule of this kind whose conditions hold, with the scene in which to understand it."""
    if board.rules is None:
        board.rules = _gathered(board)
    for scene, rule in board.rules.get(kind, ()):
        yield from _unfolded(scene, rule, kind)


def _gathered(board: Board) -> dict[type, list[Any]]:
    found = defaultdict(list)
    printed = ((p, rule) for p in board.in_play() for rule in board.script(p).rules)
    pairs = [(Scene.of(board, piece, piece.seat), rule) for piece, rule in printed]
    pairs += [(Scene(board, each.use, each.actor), each.rule) for each in board.lasting]
    for scene, rule in pairs:
        for kind in {type(node) for node in rule.walk() if isinstance(node, Rule)}:
            found[kind].append((scene, rule))
    return found


def _unfolded(scene: Scene, rule: Rule, kind: type[AnyRule]) -> Iterator[tuple[Scene, AnyRule]]:
    if isinstance(rule, kind):
        yield scene, rule
    elif unfold := handlers.unfolds.get(type(rule)):
        for inner in unfold(scene, rule):
            yield from _unfolded(*inner, kind)
