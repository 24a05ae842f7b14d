"""How long work on the catalogue says where it is."""

from collections.abc import Callable

from rules.core.wording import Text

# Called with the steps done, the steps in all, and what is happening.
Report = Callable[[int, int, Text], None]


def unreported(done: int, total: int, doing: Text) -> None:
    """The Report of a caller that shows no progress."""
