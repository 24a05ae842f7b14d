"""How long work says where it is. Apart from the queue, which is slow to import."""

from typing import Protocol

from rules.core.wording import Text


class Progress(Protocol):
    def __call__(self, done: int, total: int, doing: Text | None = None, /) -> None:
        """Say how far the work is. It raises if the work has been cancelled."""


def unwatched(done: int, total: int, doing: Text | None = None, /) -> None:
    """The progress of work that nobody is following."""
