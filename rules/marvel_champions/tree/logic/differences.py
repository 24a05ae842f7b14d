"""One number less another."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Value


class Difference(Value, frozen=True):
    """Never below 0."""

    SAYS = Text("{whole} minus {part}", "{whole}减去{part}")
    whole: int
    part: Value
