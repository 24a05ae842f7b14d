"""What every reader of card text needs: its grammar, and a way to say where it gave up."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rules.core.wording import Text

if TYPE_CHECKING:
    from lark import Lark

EXCERPT = 40
STOPPED_AT = Text("Not understood from “{rest}”.", "从“{rest}”起无法识别。")
ENDS_EARLY = Text("“{rest}” ends before its meaning is clear.", "“{rest}”语句不完整。")


class Unreadable(Exception):
    """Text that is outside a game's language. `reason` becomes `Reading.manual`."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason.en)
        self.reason = reason

    @classmethod
    def at(cls, text: str, position: int) -> "Unreadable":
        """For text that made sense up to `position`."""
        if rest := text[position:].strip():
            return cls(STOPPED_AT.format(rest=excerpt(rest)))
        return cls(ENDS_EARLY.format(rest=excerpt(text)))


def excerpt(text: str) -> str:
    return text if len(text) <= EXCERPT else f"{text[:EXCERPT].rstrip()}…"


@cache
def load_grammar(path: Path, **options: Any) -> "Lark":
    """Readings are stored with their cards, so most processes never need to import lark."""
    from lark import Lark

    return Lark(path.read_text(encoding="utf-8"), **options)
