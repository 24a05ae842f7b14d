"""What is kept of the past: only the round's occurrences that some card in the game recalls."""

from typing import Final

from rules.core.agenda import Task
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.records import kinds_among
from rules.marvel_champions.tree.base import Event
from rules.marvel_champions.tree.script import Trigger

# For nodes that look back although they hold no event: the occurrences that they look for.
RECALLS: Final[dict[type, tuple[type, ...]]] = {}


def _recalled_by(face: Definition) -> set[type]:
    found: set[type] = set()
    for node in face.nodes:
        found.update(RECALLS.get(type(node), ()))
        for part in () if isinstance(node, Trigger) else node.parts():
            if isinstance(part, Event):
                found.update(handlers.EVENTS[type(part)][0])
    return set(kinds_among(*found))


class Tidy(Task, frozen=True):
    """Only for moments at which nothing is under way."""

    def run(self, board: Board) -> None:
        recalled, first = board.census.union(_recalled_by), board.state.began.get("round", 0)
        board.uses = {}
        board.occurrences = {
            number: each
            for number, each in board.occurrences.items()
            if type(each) in recalled and number > first and each.happened
        }
