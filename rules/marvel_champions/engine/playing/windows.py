"""The window before or after an occurrence, in which the abilities that wait for it are used."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.records import Occurrence


def open_window(board: Board, window: str, occurrences: tuple[Occurrence, ...]) -> None:
    """Plans nothing where no ability waits."""
