"""Abilities, from their headings, triggers and sentences."""

from typing import Any, ClassVar, Literal

from msgspec.structs import replace

from rules.marvel_champions.text.agreement import kinds_of
from rules.marvel_champions.text.building import means
from rules.marvel_champions.text.meaning.logic_amounts import has, uses_x
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Itself,
    Name,
    Node,
    Players,
    You,
)
from rules.marvel_champions.tree.enemies.activations import TakesStep
from rules.marvel_champions.tree.harm.events import Acts, Defeats, IsDefeated, Means
from rules.marvel_champions.tree.harm.results import FellWithExcess
from rules.marvel_champions.tree.logic import flow as f
from rules.marvel_champions.tree.logic.conditions import AllHold, Is, IsPlayer
from rules.marvel_champions.tree.nouns.cards import Described, TheVillain
from rules.marvel_champions.tree.nouns.filters import BeingInPlay, OfKind, Titled
from rules.marvel_champions.tree.nouns.kinds import COVERS
from rules.marvel_champions.tree.nouns.players import FirstPlayer
from rules.marvel_champions.tree.playing.resources import Spend
from rules.marvel_champions.tree.playing.time import Begins, Ends, Period
from rules.marvel_champions.tree.script import Ability, Label, Limit, Timing, Trigger

WAITS_FOR = {"interrupt": "when", "response": "after"}


class Unheaded(Node, frozen=True):
    """Instructions under no heading. On some kinds of card they are the When Revealed text."""

    GENERAL: ClassVar = True
    ability: Ability


@means
def heading(
    timing: Timing,
    form: Literal["", "hero", "alter_ego"] = "",
    forced: bool = False,
    first_player: bool = False,
    labels: tuple[Label, ...] = (),
    side: Name | None = None,
) -> Ability:
    condition: Condition | None = IsPlayer(You(), FirstPlayer()) if first_player else None
    if side:  # "When Revealed (NAME)" is for the time that this side of the villain is up
        condition = Is(TheVillain(), (Titled(side),))
    return Ability(timing=timing, form=form, forced=forced, labels=labels, condition=condition)


@means
def trigger_of(
    when: tuple[Literal["when", "after"], ...], events: tuple[Event, ...]
) -> Trigger | None:
    return Trigger(when[0], events) if len(set(when)) == 1 else None


@means
def at_the_end(period: Period, player: Players | None = None) -> Trigger:
    return Trigger("when", (Ends(period=period, player=player),))


@means
def at_the_start(period: Period, player: Players | None = None) -> Trigger:
    return Trigger("when", (Begins(period=period, player=player),))


def _while_under_way(event: Event) -> Event:
    """No attack has defeated yet as it begins: "attacks and defeats" waits for the defeat."""
    if isinstance(event, Acts) and event.outcome == "defeats" and event.powers == ("attack",):
        blow = Means(attack=True, basic=event.basic)
        return Defeats(event.source, event.target, blow) if event.target else event
    return event


@means
def whole_ability(
    opening: Ability, effect: Effect, trigger: Trigger | None = None, limits: tuple[Limit, ...] = ()
) -> Ability | None:
    if (trigger is None) == (opening.timing in WAITS_FOR):
        return None
    if opening.timing != "interrupt" and _replaces_its_trigger(effect):
        return None
    if trigger:
        is_a_moment = all(isinstance(each, Begins | Ends | TakesStep) for each in trigger.events)
        if trigger.timing != WAITS_FOR[opening.timing] and not is_a_moment:
            return None  # "Interrupt: After ..." is a misprint, of one word or the other
        trigger = replace(trigger, timing=WAITS_FOR[opening.timing])
        if trigger.timing == "when":
            trigger = replace(trigger, events=tuple(map(_while_under_way, trigger.events)))
        effect = _gated(effect)
    ability = replace(opening, trigger=trigger, limits=limits)
    is_chosen = opening.timing in ("action", "resource", *WAITS_FOR, "special")
    is_gated = has(effect, f.Paying)  # an "if" before a cost says when it can be begun
    if is_chosen and is_gated and isinstance(effect, f.If) and not effect.otherwise:
        earlier = ability.condition
        condition = AllHold((earlier, effect.condition)) if earlier else effect.condition
        ability, effect = replace(ability, condition=condition), effect.effect
    if is_chosen and not opening.forced and isinstance(effect, f.May):
        effect = effect.effect  # to use it at all is already a choice
    if not (is_chosen and isinstance(effect, f.Paying)):
        return replace(ability, effect=effect)
    names_x = uses_x(effect.cost) and not has(effect.cost, Spend)
    cost = f.NameNumber(effect.cost) if names_x else effect.cost
    return replace(ability, cost=cost, effect=effect.effect)


def _gated(effect: Effect) -> Effect:
    """An "if" straight after the moment governs all that follows, unless that has other cases."""
    if not isinstance(effect, f.Sentences):
        return effect
    first, *rest = effect.effects
    if not isinstance(first, f.If) or first.otherwise or isinstance(rest[0], f.If):
        return effect
    return replace(first, effect=f.Sentences((first.effect, *rest)))


def leaves_x_open(part: Node) -> bool:
    spendings = (node for node in part.walk() if isinstance(node, Spend | f.NameNumber))
    return uses_x(part) and not any(map(uses_x, spendings))


def _replaces_its_trigger(node: Any) -> bool:
    inner = (part for part in node.parts() if not isinstance(part, Ability))
    return isinstance(node, f.Instead) or any(map(_replaces_its_trigger, inner))


@means
def unheaded_trigger(trigger: Trigger, effect: Effect) -> Ability | None:
    timing: Timing = "interrupt" if trigger.timing == "when" else "response"
    return whole_ability(Ability(timing=timing, forced=True), effect, trigger)


@means
def unheaded(effect: Effect) -> Unheaded | None:
    ability = whole_ability(Ability(timing="revealed"), effect)
    return Unheaded(ability) if ability else None


@means
def with_own_defeat(first: Ability, trigger: Trigger, effect: Effect) -> tuple[Ability, ...] | None:
    """ "When this scheme is defeated, ..." is an ability of its own, wherever it is printed."""
    is_own = all(isinstance(e, IsDefeated) and isinstance(e.target, Itself) for e in trigger.events)
    second = unheaded_trigger(trigger, effect) if is_own else None
    return (first, second) if second else None


@means
def opening_while(
    opening: Ability, trigger: Trigger, condition: Condition
) -> tuple[Node, ...] | None:
    return None if opening.condition else (replace(opening, condition=condition), trigger)


@means
def while_in_play(cards: Cards) -> Condition:
    return Is(cards, (BeingInPlay(),))


@means
def opening_on_exact_defeat(
    opening: Ability, when: Literal["when", "after"], source: Cards, target: Cards
) -> tuple[Node, ...] | None:
    """Of an enemy: by an attack, with no excess damage."""
    if not kinds_of(target, "") <= COVERS["enemy"]:
        return None
    trigger = Trigger(when, (Defeats(source, target, Means(attack=True)),))
    fallen = Described(OfKind("enemy"), quantity="a")
    return opening_while(opening, trigger, FellWithExcess(fallen, without=True))
