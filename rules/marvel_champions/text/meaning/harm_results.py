"""What the questions about harm that is done mean."""

from typing import Literal

from msgspec import Struct

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Condition, Value
from rules.marvel_champions.tree.harm.effects import Status
from rules.marvel_champions.tree.harm.results import (
    HarmDone,
    Harmed,
    HarmWasDone,
    Measured,
    Scope,
    ThatExcess,
    TokensOn,
)
from rules.marvel_champions.tree.logic.conditions import AllHold, Not


class Bounds(Struct, frozen=True):
    least: int = 1
    most: int | None = None


ANY = Bounds()


@means
def none_at_all() -> Bounds:
    return Bounds(most=0)


@means
def at_least_so_much(n: int) -> Bounds:
    return Bounds(least=n)


@means
def at_most_so_much(n: int) -> Bounds:
    return Bounds(most=n)


@means
def less_than_so_much(n: int) -> Bounds:
    return Bounds(most=n - 1)


@means
def harm_was_done_so(
    measured: Measured,
    scope: Scope,
    bounds: Bounds = ANY,
    target: Cards | None = None,
    status: Literal["", Status] = "",
) -> Condition:
    return HarmWasDone(HarmDone(measured, scope, target, status), bounds.least, bounds.most)


@means
def has_defeated(scope: Scope, target: Cards) -> Condition:
    return harm_was_done_so("defeated", scope, target=target)


@means
def has_cleared(scope: Scope, target: Cards) -> Condition:
    return harm_was_done_so("cleared", scope, target=target)


@means
def has_damaged(scope: Scope, bounds: Bounds = ANY, target: Cards | None = None) -> Condition:
    return harm_was_done_so("taken", scope, bounds, target)


@means
def has_dealt(scope: Scope, bounds: Bounds, target: Cards) -> Condition:
    return harm_was_done_so("dealt", scope, bounds, target)


@means
def damage_dealt_to(target: Cards, scope: Scope) -> Value:
    return HarmDone("dealt", scope, target)


@means
def excess_dealt_to(target: Cards, scope: Scope) -> Value:
    return HarmDone("excess", scope, target)


@means
def damage_taken_by(target: Cards, scope: Scope) -> Value:
    return HarmDone("taken", scope, target)


@means
def amount_prevented() -> Value:
    return HarmDone("prevented", "way")


@means
def threat_on(cards: Cards) -> Value:
    return TokensOn("threat", cards)


@means
def damage_on(cards: Cards) -> Value:
    return TokensOn("damage", cards)


@means
def damaged_so(scope: Scope) -> Harmed:
    return Harmed("taken", scope)


@means
def statuses_changed(
    bounds: Bounds, measured: Measured, status: Literal["", Status] = ""
) -> Condition:
    return harm_was_done_so(measured, "way", bounds, status=status)


@means
def that_excess() -> Value:
    return ThatExcess()


@means
def has_not_defeated(scope: Scope, target: Cards) -> Condition:
    return Not(has_defeated(scope, target))


@means
def has_dealt_excess(scope: Scope) -> Condition:
    return harm_was_done_so("excess", scope)


@means
def has_defeated_exactly(scope: Scope, target: Cards) -> Condition | None:
    no_excess = harm_was_done_so("excess", scope, none_at_all())
    return AllHold((has_defeated(scope, target), no_excess)) if scope == "attack" else None
