"""The meanings of what text says about boost cards and their icons."""

from typing import Literal

from rules.marvel_champions.text.agreement import is_definite
from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Number,
    Value,
)
from rules.marvel_champions.tree.enemies.activations import (
    Activates,
    ActivationKind,
)
from rules.marvel_champions.tree.enemies.boosts import (
    BoostIcons,
    BoostTurnsUp,
    GiveBoost,
    GiveStatusAndBoost,
    IconsNumber,
)
from rules.marvel_champions.tree.harm.effects import GiveStatus
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.nouns.filters import (
    Filter,
    OfKind,
)


@means
def a_single() -> Value:
    return Number(1)


@means
def give_status_and_boost(
    target: Cards,
    status: Literal["stunned", "confused", "tough"],
    amount: Value,
    other: Cards | None = None,
    now: bool = False,
) -> Effect | None:
    if not is_definite(target):
        return None
    boost = GiveBoost(other or target, amount, now)
    return GiveStatusAndBoost(GiveStatus((status,), target), boost)


@means
def during_activation(kind: ActivationKind, against: Cards | None = None) -> Event:
    return Activates(kind=kind, against=against)


@means
def while_attacking(enemy: Cards) -> Event:
    return Activates(enemy, "attack")


@means
def boost_turns_up(card: Cards, during: Activates = Activates(), would: bool = False) -> Event:  # noqa: B008
    return BoostTurnsUp(card, during.source, during.kind, during.against, would=would)


@means
def attackers_boost_turns_up(card: Cards, against: Cards, would: bool) -> Event:
    return BoostTurnsUp(card, None, "attack", against, would=would)


@means
def both_icons() -> tuple[str, str]:
    return "boosts", "stars"


@means
def boost_row(icons: tuple[str, ...]) -> Value:
    return Number(len(icons))


@means
def icons_moved(how: Filter, boosts: bool = False, stars: bool = False) -> Value:
    return BoostIcons(Described(OfKind("card"), qualifiers=(how,)), boosts, stars)


@means
def has_icon(card: Cards, boosts: bool = False, stars: bool = False) -> Condition:
    return IconsNumber(BoostIcons(card, boosts, stars), Number(1), or_more=True)


@means
def no_icons_moved(how: Filter, boosts: bool = False, stars: bool = False) -> Condition:
    return IconsNumber(icons_moved(how, boosts, stars), Number(0))


@means
def so_many_icons_moved(
    n: Value, how: Filter, boosts: bool, or_more: bool = False, or_less: bool = False
) -> Condition:
    return IconsNumber(icons_moved(how, boosts), n, or_more, or_less)
