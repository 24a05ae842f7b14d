"""Words and parse trees."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class Syntax(NamedTuple):
    """A word, or a rule of the grammar with the parts that it matched."""

    name: str  # the rule, the word class, or the fixed word itself
    at: int  # where it starts in the line
    value: Any = None  # a word's value; for a rule, which of its aliases matched
    parts: tuple["Syntax", ...] = ()

    def all(self, *names: str) -> list["Syntax"]:
        return [part for part in self.parts if part.name in names]

    def find(self, *names: str) -> "Syntax | None":
        return next((part for part in self.parts if part.name in names), None)

    def part(self, *names: str) -> "Syntax":
        """A part that the grammar guarantees."""
        return self.all(*names)[0]

    def has(self, *names: str) -> bool:
        return self.find(*names) is not None

    def word(self, name: str, default: Any = None) -> Any:
        """The value of the first word of this class."""
        found = self.find(name)
        return found.value if found else default

    def words(self, *names: str) -> list[Any]:
        return [part.value for part in self.all(*names)]

    def descendants(self) -> Iterator["Syntax"]:
        for part in self.parts:
            yield part
            yield from part.descendants()

    def mentions(self, name: str, value: object = None) -> bool:
        """Whether a word or rule occurs at any depth."""
        return any(d.name == name and value in (None, d.value) for d in self.descendants())
