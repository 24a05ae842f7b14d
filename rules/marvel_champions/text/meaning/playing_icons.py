"""Phrases about printed resource icons that are more than one node."""

from typing import Literal

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Number, Place
from rules.marvel_champions.tree.logic.conditions import Compare
from rules.marvel_champions.tree.nouns.cards import Described, Together
from rules.marvel_champions.tree.nouns.filters import (
    AttachedOn,
    Filter,
    InPlace,
    OfKind,
    WithResource,
)
from rules.marvel_champions.tree.piles.decks import DoneThisWay
from rules.marvel_champions.tree.playing.icons import IconsOn
from rules.marvel_champions.tree.playing.resources import Icons, Paid, Resource, UsedToPay

CARD = OfKind("card")


@means
def icons_of_cards(
    where: Filter, icons: Icons | None = None, types: bool = False
) -> IconsOn | None:
    is_on = isinstance(where, AttachedOn) and where.loosely
    return (
        None
        if is_on or isinstance(where, UsedToPay)
        else IconsOn(Described(CARD, qualifiers=(where,)), icons, types)
    )


@means
def cards_with_icon(
    quantity: Literal["a", "each"], resources: tuple[Resource, ...], where: Filter | None = None
) -> Cards | None:
    """ "Discard a [physical] resource from your hand" discards a card that has one."""
    if where is None and quantity == "a":
        return Described(CARD, qualifiers=(WithResource(resources),), quantity=quantity)
    if isinstance(where, InPlace) and where.word == "from":
        return Described(CARD, qualifiers=(WithResource(resources), where), quantity=quantity)
    return None


@means
def one_spent(n: int, paid: Paid | None = None) -> Paid | None:
    return (paid or Paid()) if n == 1 else None


@means
def one_discarded(n: int) -> IconsOn | None:
    return icons_of_cards(DoneThisWay(done="discarded")) if n == 1 else None


@means
def one_of_the_above(n: int) -> str | None:
    return "one_of_the_above" if n == 1 else None


@means
def icons_here_and_on(where: Filter, cards: Cards, icons: Icons | None = None) -> IconsOn:
    return IconsOn(Together((Described(CARD, qualifiers=(where,)), cards)), icons)


@means
def holds_icons(icons: Icons, where: Filter) -> Compare | None:
    first, *others = icons.resources
    held = icons_of_cards(where, Icons((first,)))
    is_one_type = set(others) <= {first}
    return Compare(held, "at least", Number(len(icons.resources))) if held and is_one_type else None


@means
def cards_in_pile(place: Place) -> Cards:
    return Described(CARD, qualifiers=(InPlace("in", place),))


@means
def icons_on_all(phrases: tuple[Cards, ...], icons: Icons | None = None) -> IconsOn:
    return IconsOn(Together(phrases), icons)
