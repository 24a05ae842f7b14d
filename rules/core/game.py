"""A game's declaration of itself."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from pkgutil import resolve_name
from typing import Any, cast

from msgspec.structs import replace

from rules.core.cards import Card, Face
from rules.core.decks import Construction
from rules.core.reader import Reader
from rules.core.synonyms import Synonyms
from rules.core.table import TableRules
from rules.core.vocabulary import Rarity, Stat, Term
from rules.core.wording import Text


@dataclass(frozen=True, eq=False)
class Game:
    """Each game's package has one, named `GAME`.

    The heavier parts live in modules of fixed names and load on first use, so that a search
    never pays for importing an engine.
    """

    slug: str
    name: Text
    tagline: Text
    kinds: tuple[Term, ...]
    stats: tuple[Stat, ...]
    frame_stat: str  # the stat (or "kind") whose value colours a drawn card
    text_language: str  # the language in which the rules read card text
    tags: tuple[Stat, ...] = ()  # search fields whose values come from Reading.tags
    rarities: tuple[Rarity, ...] = ()
    glossary: tuple[Term, ...] = ()
    synonyms: Synonyms = field(default_factory=Synonyms)  # where its cards print other terms
    icons: tuple[Term, ...] = ()  # what `[key]` draws in card text; the first alias is a glyph
    # The keys of the icons that are printed beside one stat of one face.
    marks: Callable[[Card | Face, str], Iterable[str]] | None = None
    rank: int = 100  # its place in menus

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets a game by importing it."""
        return resolve_name, (f"rules.{self.package}:GAME",)

    @property
    def package(self) -> str:
        return self.slug.replace("-", "_")

    @cached_property
    def construction(self) -> Construction:
        return cast(Construction, self.part("construction", "CONSTRUCTION"))

    @cached_property
    def reader(self) -> Reader:
        return cast(Reader, self.part("text", "READER"))

    @cached_property
    def table(self) -> TableRules:
        return cast(TableRules, self.part("table", "TABLE"))

    def has_part(self, module: str) -> bool:
        return find_spec(f"rules.{self.package}.{module}") is not None

    def part(self, module: str, name: str) -> Any:
        return resolve_name(f"rules.{self.package}.{module}:{name}")

    def read(self, cards: Iterable[Card]) -> list[Card]:
        """The cards, each with its text read."""
        return [replace(card, reading=self.reader.read(card)) for card in cards]
