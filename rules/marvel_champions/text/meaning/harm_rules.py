"""What lasting text about harm means."""

from typing import Final, Literal

from msgspec.structs import replace

from rules.marvel_champions import terms
from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Itself, Number, Rule, Trait, Value, You
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.harm import rules
from rules.marvel_champions.tree.harm.changes import AttackKeyword, Obstacle
from rules.marvel_champions.tree.harm.effects import AllOfIt, Status
from rules.marvel_champions.tree.harm.events import Acts, Means, TakesDamage
from rules.marvel_champions.tree.nouns import Described, Identity
from rules.marvel_champions.tree.nouns.filters import OfKind, WithTrait

SUBJECT: Final = Itself()  # until a predicate is given its own


@means
def traited_attacks_have(trait: Trait, keywords: tuple[AttackKeyword, ...]) -> Rule:
    return rules.AttacksHave(_bearing(trait), keywords=keywords, yours=True)


@means
def enemy_attacks_have(enemy: bool, keywords: tuple[AttackKeyword, ...]) -> Rule:
    return rules.AttacksHave(Described(OfKind("enemy")), keywords=keywords)


@means
def takes_double(target: Cards, by: Means | None = None) -> Rule:
    return rules.TakesTimes(target, Number(2), by)


@means
def ignores_so(obstacles: tuple[Obstacle, ...]) -> Rule:
    return rules.Ignores(SUBJECT, obstacles)


@means
def takes_more_so(amount: Value, by: Means | None = None) -> Rule:
    return rules.TakesMore(SUBJECT, amount, by)


@means
def takes_at_most_so(amount: Value, by: Means) -> Rule | None:
    return rules.TakesAtMost(SUBJECT, amount, by) if by.attack else None


@means
def consequences_so(
    amount: Value, after: tuple[Acts, ...] = (), more: bool = False, fewer: bool = False
) -> Rule:
    return rules.Consequences(SUBJECT, amount, after, more, fewer)


@means
def no_consequences_so(after: tuple[Acts, ...] = ()) -> Rule:
    return rules.Consequences(SUBJECT, AllOfIt(), after, fewer=True)


@means
def holds_statuses_so(status: Status, extra: int = 0) -> Rule:
    return rules.HoldsStatuses(SUBJECT, status, extra)


@means
def more_consequences_so(n: int, after: tuple[Acts, ...]) -> Rule:
    return rules.Consequences(SUBJECT, Number(n), after, more=True)


@means
def spared_consequences(target: Cards, power: Literal["attack", "thwart"]) -> Rule:
    return rules.Consequences(target, AllOfIt(), (Acts(powers=(power,)),), fewer=True)


@means
def divides_freely(power: Literal["attack", "thwart"]) -> Rule:
    return rules.DividesPower(Identity(You()), power, basic=True)


@means
def divides_evenly(target: Cards) -> Rule:
    return rules.DividesPower(target, "attack", evenly=True)


@means
def keeps_status_so(status: Status) -> Rule:
    return rules.KeepsStatus(SUBJECT, status)


def _bearing(trait: Trait) -> Cards:
    return Described(OfKind("card"), (WithTrait(trait),))


@means
def takes_less_unless(
    target: Cards, by: Means, amount: Value, trait: Trait, ranged: bool = False
) -> Rule:
    return rules.TakesLess(
        target, amount, replace(by, unless=_bearing(trait), unless_ranged=ranged)
    )


@means
def unharmed_unless(target: Cards, trait: Trait, ranged: bool = False) -> Rule:
    return Cannot(TakesDamage(target, means=Means(unless=_bearing(trait), unless_ranged=ranged)))


@means
def takes_only(target: Cards, by: Means) -> Rule:
    return Cannot(TakesDamage(target, means=replace(by, other=True)))


@means
def takes_nothing(target: Cards) -> Rule:
    return rules.TakesLess(target, AllOfIt())


@means
def takes_double_with(keyword: AttackKeyword, target: Cards) -> Rule:
    return takes_double(target, Means(attack=True, keyword=keyword))


@means
def events_deal_more(target: Cards, amount: Value) -> Rule | None:
    is_event = isinstance(target, Described) and target.noun.kinds() == {terms.EVENT}
    return rules.EventsDeal(target, amount) if is_event else None


@means
def attacks_against_have(against: Cards, keywords: tuple[AttackKeyword, ...]) -> Rule:
    return rules.AttacksHave(Described(OfKind("character")), against, keywords)


@means
def thwarted_only_by(target: Cards, by: Cards) -> Rule:
    return rules.KeepsThreat(target, by, thwart=True, otherwise=True)


@means
def takes_less_so(amount: Value, by: Means | None = None) -> Rule:
    return rules.TakesLess(SUBJECT, amount, by)
