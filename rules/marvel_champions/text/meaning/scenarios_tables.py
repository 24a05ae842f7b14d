"""Phrases about several villains and schemes that are more than one node."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.text.meaning.nouns_filters import lacking, superlative
from rules.marvel_champions.tree.base import Cards, Name, Node
from rules.marvel_champions.tree.logic.counters import Counter, WithCounter
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import Filter, OfKind, Titled
from rules.marvel_champions.tree.scenarios.several import BelongsTo, SchemeOf, VillainOf


@means
def belongs_to_villain(name: Name) -> BelongsTo:
    return BelongsTo(Described(Titled(name), quantity="the"))


@means
def scheme_of_villain(villain: Cards, side: bool = False) -> SchemeOf | None:
    return None if isinstance(villain, Identity) else SchemeOf(villain, side)


@means
def villain_by_scheme(parts: tuple[str | Node, ...]) -> VillainOf:
    schemes = Described(OfKind("side scheme"), qualifiers=(OfAVillain(), superlative(*parts)))
    return VillainOf(schemes)


@means
def marker(name: str) -> Counter | None:
    """The active counter is kept with the game, and not on a card."""
    return None if name == "active" else Counter(name)


@means
def with_marker(counter: Counter) -> Filter:
    return WithCounter(counter)


@means
def without_marker(counter: Counter) -> Filter:
    return lacking(WithCounter(counter))


@means
def no_more_than_one(number: int) -> tuple[()] | None:
    return () if number == 1 else None
