"""Phrases about several villains and schemes that are more than one node."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Name
from rules.marvel_champions.tree.logic.counters import Counter, WithCounter
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import (
    Filter,
    Lacking,
    LyingAside,
    OfKind,
    Titled,
)
from rules.marvel_champions.tree.scenarios.sets import OfSameSet
from rules.marvel_champions.tree.scenarios.several import BelongsTo, SchemeOf


@means
def belongs_to_villain(name: Name) -> BelongsTo:
    return BelongsTo(Described(Titled(name), quantity="the"))


@means
def scheme_of_villain(villain: Cards, side: bool = False) -> SchemeOf | None:
    return None if isinstance(villain, Identity) else SchemeOf(villain, side)


@means
def marker(name: str) -> Counter | None:
    """The active counter is kept with the game, and not on a card."""
    return None if name == "active" else Counter(name)


@means
def with_marker(counter: Counter) -> Filter:
    return WithCounter(counter)


@means
def without_marker(counter: Counter) -> Filter:
    return Lacking(WithCounter(counter))


@means
def rest_of_its_set(card: Cards) -> Cards | None:
    if isinstance(card, Identity):
        return None
    return Described(OfKind("card", plural=True), (LyingAside(),), (OfSameSet(card),))
