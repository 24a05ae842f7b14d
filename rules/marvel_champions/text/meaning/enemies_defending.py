"""The meanings of what text says about defending."""

from typing import Any

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    You,
)
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.spans import During, Lasts
from rules.marvel_champions.tree.enemies.defending import (
    Defends,
    MakesDefender,
    MustDefend,
    WasDefended,
)
from rules.marvel_champions.tree.nouns.cards import Described, Identity
from rules.marvel_champions.tree.nouns.filters import (
    OfKind,
    Other,
)


@means
def defending(enemy: Cards | None = None, unharmed: bool = False, survives: bool = False) -> Event:
    return Defends(None, enemy, unharmed, survives)


@means
def bar_defenders(barred: Cards) -> Effect:
    return Lasts(Cannot(Defends(_other_than_you(barred))), During("attack"))


def _other_than_you(node: Any) -> Any:
    """Of defenders, the "other" ones are those other than the hero who is attacked."""
    return Other(Identity(You())) if node == Other() else node.mapped(_other_than_you)


@means
def defended_by(defender: Cards, unharmed: bool = False, survives: bool = False) -> Condition:
    return WasDefended(Defends(_other_than_you(defender), None, unharmed, survives))


@means
def oblige_to_defend(enemy: Cards, defender: Cards) -> Effect:
    return Lasts(MustDefend(You(), enemy, defender), During("attack"))


@means
def made_defender(card: Cards, defender: Cards) -> Event:
    return MakesDefender(defender, card)


@means
def an_enemy() -> Cards:
    return Described(OfKind("enemy"), quantity="a")
