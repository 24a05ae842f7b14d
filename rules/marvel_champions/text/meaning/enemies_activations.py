"""The meanings of what text says about enemies' activations and the villain phase."""

from typing import Literal

from msgspec.structs import replace

from rules.marvel_champions.text.agreement import kinds_of
from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Itself,
    Number,
    Value,
)
from rules.marvel_champions.tree.enemies.activations import (
    Activate,
    Activates,
    ActivationKind,
    AttackAnotherEnemy,
    Escalates,
    IsActivating,
    NoneActivated,
    TakesStep,
)
from rules.marvel_champions.tree.harm.events import IsDefeated
from rules.marvel_champions.tree.logic.flow import If
from rules.marvel_champions.tree.logic.values import Varying
from rules.marvel_champions.tree.nouns.cards import Identity
from rules.marvel_champions.tree.nouns.filters import (
    EngagedWith,
    OfKind,
)
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.players import EngagedPlayer
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.piles.events import LeavesPlay
from rules.marvel_champions.tree.script import Trigger


def _may_be_enemy(phrase: Cards) -> bool:
    return isinstance(phrase, Itself) or bool(kinds_of(phrase, "") & COVERS["enemy"])


@means
def make_activate(
    enemy: Cards,
    kind: ActivationKind,
    against: Cards | None = None,
    engaged: Literal["", "player", "hero"] = "",
    bonus: Value | None = None,
    again: bool = False,
) -> Effect | None:
    if against and kinds_of(against, "") <= COVERS["enemy"]:
        is_plain = kind == "attack" and not bonus and isinstance(enemy, Pronoun) and enemy.noun
        return AttackAnotherEnemy(enemy, against) if is_plain and _may_be_enemy(enemy) else None
    if not _may_be_enemy(enemy) or (against and not _may_be_attacked(against)):
        return None
    if against and (own := _its_own_player(enemy, against)):
        against, engaged = None, own
    return Activate(enemy, kind, against, engaged, bonus, again)


def _may_be_attacked(phrase: Cards) -> bool:
    friends = COVERS["identity"] | COVERS["ally"]
    return isinstance(phrase, Itself) or bool(kinds_of(phrase, "") & friends)


def _its_own_player(enemy: Cards, against: Cards) -> Literal["", "player", "hero"]:
    """In "each minion engaged with a hero attacks that hero", the hero differs between minions."""
    player = against.players if isinstance(against, Identity) else None
    if isinstance(player, EngagedPlayer) and isinstance(player.minion, Pronoun):
        return "player"
    if not any(isinstance(node, EngagedWith) for node in enemy.walk()):
        return ""
    if isinstance(player, PlayerPronoun):
        return "player"
    return "hero" if against == Pronoun("that", OfKind("hero")) else ""


@means
def activating(against: Cards | None = None, step: int = 0, would: bool = False) -> Event:
    return Activates(against=against, step=step, would=would)


@means
def scheming(against: Cards | None = None, would: bool = False) -> Event:
    return Activates(kind="scheme", against=against, would=would)


@means
def initiating(kind: ActivationKind, against: Cards | None = None) -> Event:
    return Activates(kind=kind, against=against, initiates=True)


@means
def attacking_undefended(against: Cards | None = None) -> Event:
    return Activates(kind="attack", against=against, undefended=True)


@means
def attack_is_undefended(enemy: Cards | None = None) -> IsActivating:
    return IsActivating(enemy, "attack", undefended=True)


@means
def no_attack() -> Condition:
    return NoneActivated(kind="attack")


@means
def if_an_attack(change: Effect) -> Effect:
    return If(IsActivating(kind="attack"), change)


@means
def threat_step(number: int) -> Event | None:
    return Escalates() if number == 1 else None


@means
def does_or_goes(
    source: Cards, deed: Event, how: Literal["defeated", "leaves"]
) -> tuple[Event, ...]:
    going = IsDefeated(source) if how == "defeated" else LeavesPlay(source)
    return replace(deed, source=source), going


@means
def step_starts(number: int) -> Trigger:
    return Trigger("when", (TakesStep(number),))


@means
def bonus_if(bonus: Value, condition: Condition) -> Value:
    return Varying(Number(0), bonus, condition)
