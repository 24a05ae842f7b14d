"""The categories of phrase. Wherever a node takes one of them, any of its kind will do."""

from collections.abc import Callable, Iterator
from typing import Any, ClassVar, Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from rules.core.wording import Text
from rules.marvel_champions.tree.saying import filled


class Node(Struct, frozen=True, cache_hash=True, tag_field="is", omit_defaults=True, gc=False):
    """Saved under its class's name, so those names and fields are a stored format."""

    SAYS: ClassVar[Text]

    def say(self) -> Text:
        return filled(self.SAYS, self)

    def parts(self) -> Iterator["Node"]:
        """In the order of the fields, which is that of the text."""
        for value in filter(None, astuple(self)):
            if type(value) is tuple:
                yield from (each for each in value if isinstance(each, Node))
            elif type(value) is not str and isinstance(value, Node):
                yield value

    def walk(self) -> list["Node"]:
        """Itself and all within it."""
        found = [self]
        for part in self.parts():
            found += part.walk()
        return found

    def mapped(self, change: Callable[[Any], Any]) -> Self:
        """A copy in which each part is what `change` makes of it."""

        def changed(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(changed, value))
            return change(value) if isinstance(value, Node) else value

        return replace(self, **{f: changed(getattr(self, f)) for f in self.__struct_fields__})


class Cards(Node, frozen=True, kw_only=True):
    """A noun phrase: "an enemy", "each ally you control", "it"."""

    binding: str = ""  # the name under which later phrases find what this one came to mean


class Players(Node, frozen=True, kw_only=True):
    """ "You", "each player", "the player who defeated this scheme"."""

    binding: str = ""


class Place(Node, frozen=True):
    """One or more piles: "your deck and discard pile"."""


class Value(Node, frozen=True):
    """A number: "3", "X", "your hero's ATK"."""


class Condition(Node, frozen=True):
    """What follows "if" or "while"."""


class Event(Node, frozen=True, kw_only=True):
    """What follows "when" or "after": a clause that some occurrences answer to."""

    would: bool = False

    def window(self) -> str:
        """The window in which an interrupt that waits for this is used."""
        return "would" if self.would else "when"


class Effect(Node, frozen=True):
    """An instruction."""


class Rule(Node, frozen=True):
    """What holds while its card is in play, or for as long as an effect makes it last."""


class Span(Node, frozen=True):
    """How long something lasts: "until the end of the phase", "for this attack"."""


def in_print(words: str) -> Text:
    """A title or trait. A tree knows it in English, so the Chinese quotes it to be looked up."""
    return Text(words, f"「{words}」")


class Name(Node, frozen=True):
    """A card's title."""

    title: str

    def say(self) -> Text:
        return in_print(self.title)


class Trait(Node, frozen=True):
    word: str

    def say(self) -> Text:
        return in_print(self.word)


class Number(Value, frozen=True):
    SAYS = Text("{n}[{per_hero} per player]", "{n}[{per_hero}（每位玩家）]")
    n: int
    per_hero: bool = False


class Itself(Cards, frozen=True):
    SAYS = Text("this card", "此牌")


class You(Players, frozen=True):
    SAYS = Text("you", "你")
