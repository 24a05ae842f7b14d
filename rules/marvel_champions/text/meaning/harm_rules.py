"""What lasting text about harm means."""

from typing import Final, Literal

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Itself, Number, Rule, Trait, Value, You
from rules.marvel_champions.tree.harm import rules
from rules.marvel_champions.tree.harm.changes import AttackKeyword, Obstacle
from rules.marvel_champions.tree.harm.effects import AllOfIt, Status
from rules.marvel_champions.tree.harm.events import Acts, Means
from rules.marvel_champions.tree.nouns import Described, Identity
from rules.marvel_champions.tree.nouns.filters import OfKind, WithTrait

SUBJECT: Final = Itself()  # until a predicate is given its own


@means
def said_of(subject: Cards, predicate: Rule) -> Rule:
    return replace(predicate, target=subject)


@means
def traited_attacks_have(trait: Trait, keywords: tuple[AttackKeyword, ...]) -> Rule:
    cards = Described(OfKind("card"), (WithTrait(trait),))
    return rules.AttacksHave(cards, keywords=keywords, yours=True)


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
def no_consequences_so() -> Rule:
    return rules.Consequences(SUBJECT, AllOfIt(), fewer=True)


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
