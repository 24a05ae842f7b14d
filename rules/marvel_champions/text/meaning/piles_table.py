"""What a scenario lays out: the phrases that may make no sense."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Effect, Name, Place, Trait
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import LyingAside, OfKind, OfSet
from rules.marvel_champions.tree.piles.table import ByActivationOrder, Flip, NamedDeck


@means
def flip_cards(target: Cards, side: Trait | Name | None = None) -> Effect | None:
    """An identity changes form, which is another matter."""
    return None if isinstance(target, Identity) else Flip(target, side)


@means
def rest_of_set(name: Name) -> Cards:
    return Described(OfKind("card", plural=True), (LyingAside(), OfSet(name)))


@means
def named_deck_of(name: Name | None = None) -> Place | None:
    return None if name and name.title.lower() == "encounter" else NamedDeck(name)


@means
def leftmost_villain() -> Cards:
    return Described(OfKind("villain"), qualifiers=(ByActivationOrder("lowest"),), quantity="the")
