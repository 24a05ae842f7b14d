"""What printed keywords mean."""

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Condition,
    Itself,
    Name,
    Number,
    Rule,
    Trait,
    Value,
    You,
)
from rules.marvel_champions.tree.constants.compounds import SoLongAs
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.logic.conditions import Is
from rules.marvel_champions.tree.logic.counters import Counter
from rules.marvel_champions.tree.nouns.cards import Identity
from rules.marvel_champions.tree.nouns.filters import AnyOf, OfKind, WithTrait
from rules.marvel_champions.tree.playing.limits import PlayOnlyIf
from rules.marvel_champions.tree.playing.plays import CostChange


@means
def printed_keyword(word: str, amount: Value | None = None) -> Keyword | None:
    return Keyword(word, amount) if amount is None or isinstance(amount, Number) else None


@means
def victory_below_zero(n: int) -> Keyword:
    return Keyword("victory", Number(-n))


@means
def uses_keyword(amount: Value, counter: Counter) -> Keyword:
    return Keyword("uses", amount, (counter.name or "all-purpose",))


@means
def requirement_keyword(resources: tuple[str, ...]) -> Keyword:
    return Keyword("requirement", details=resources)


@means
def teamwork_keyword(trait: Trait) -> Keyword:
    return Keyword("teamwork", details=(trait.word,))


@means
def team_member(names: tuple[Name, ...]) -> str:
    return "/".join(name.title for name in names)


@means
def team_up_keyword(members: tuple[str, ...]) -> Keyword:
    return Keyword("team-up", details=members)


@means
def linked_keyword(name: Name, kind: OfKind | None = None) -> Keyword:
    return Keyword("linked", details=(name.title, kind.noun) if kind else (name.title,))


@means
def discount_keyword(amount: Value, traits: tuple[WithTrait, ...]) -> Rule:
    return SoLongAs(CostChange("reduce", Itself(), amount), _identity_has(traits))


@means
def prerequisite_keyword(traits: tuple[WithTrait, ...]) -> Rule:
    return PlayOnlyIf(_identity_has(traits))


def _identity_has(traits: tuple[WithTrait, ...]) -> Condition:
    return Is(Identity(You(), "identity"), (AnyOf(traits) if traits[1:] else traits[0],))
