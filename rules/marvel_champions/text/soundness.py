"""Checks on an ability whose words were all read: would the engine really do what they say?"""

from collections.abc import Iterator
from typing import Final

from rules.marvel_champions.terms import ALTER_EGO, DECK_KINDS, HERO, MAIN_SCHEME, VILLAIN
from rules.marvel_champions.text.nouns import ENEMIES, FRIENDS, SELF, SIDE_SCHEMES
from rules.marvel_champions.text.passages import changes_activation
from rules.marvel_champions.text.script import Ability, Pick, Step, Trigger

PLAYER_KINDS: Final = (*DECK_KINDS, HERO, ALTER_EGO)
# While one of these is being answered, an enemy's activation can still be changed.
DURING_ACTIVATION: Final = frozenset({"attacks", "schemes", "harm"})
# These name who acted. The engine does not remember what was acted on.
ACTS: Final = frozenset({"attacked", "attacks", "thwarted", "defended", "basic", "undefended"})


def is_announced(trigger: Trigger, kind: str, forced: bool) -> bool:
    """Whether the engine fires this trigger for a card of this kind."""
    subject = trigger.subject or Pick()
    if "attacks" in trigger.events:  # only an enemy's attack is announced beforehand
        if kind in PLAYER_KINDS:
            return bool(subject.kinds) and set(subject.kinds) <= set(ENEMIES)
        return subject.who != "you" and not set(subject.kinds) & set(FRIENDS)
    if subject == SELF and "changed" in trigger.events:
        return kind in (HERO, ALTER_EGO)
    if subject == SELF and "entered" in trigger.events:
        return kind not in (VILLAIN, MAIN_SCHEME)
    if subject == SELF and "defeated" in trigger.events:
        return forced
    return not (forced and {"revealing", "harm"} & set(trigger.events))


def _flat(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from _flat(step.steps + step.otherwise)


def _has_stray_pronoun(ability: Ability, events: set[str]) -> bool:
    """Whether an "it" or "that minion" has nothing fitting to point back at."""
    subject = ability.trigger.subject if ability.trigger else None
    last = subject or (SELF if ability.timing in ("revealed", "defeated", "boost") else None)
    is_actor = bool(events & ACTS)
    for step in _flat(ability.costs + ability.effects):
        for pick in filter(None, (step.test.target if step.test else None, step.target)):
            if pick.other and is_actor and not set(pick.kinds) & set(FRIENDS):
                return True
            if pick.who != "it":
                last, is_actor = pick, False
            elif (
                not last
                or (last.each and step.op != "modify")
                or (pick.kinds and (is_actor or last.who in ("self", "you")))
                or (pick.kinds and last.kinds and not set(pick.kinds) & set(last.kinds))
            ):
                return True
        if step.op in ("mill", "permanents"):
            last = Pick()
    return False


def _is_own_cost(step: Step) -> bool:
    return step.target == SELF and step.op in ("exhaust", "remove_counter", "discard")


def _outlives_its_host(ability: Ability) -> bool:
    """Whether it speaks of the attached card after discarding itself, when there is none."""
    gone = False
    for step in _flat(ability.costs + ability.effects):
        if gone and step.target and step.target.who == "host":
            return True
        gone = gone or (step.op == "discard" and step.target == SELF)
    return False


def is_sound(ability: Ability, kind: str) -> bool:
    events = set(ability.trigger.events) if ability.trigger else set()
    operations = [step.op for step in _flat(ability.effects)]
    if ability.timing == "resource":
        is_simple = operations == ["generate"] and all(map(_is_own_cost, ability.costs))
        return is_simple and kind in PLAYER_KINDS
    names_defeater = any(step.words == ("defeater",) for step in _flat(ability.effects))
    in_activation = ability.timing == "boost" or bool(events & DURING_ACTIVATION)
    return not (
        "generate" in operations
        or ("cancel" in operations and "revealing" not in events)
        or (any(map(changes_activation, ability.effects)) and not in_activation)
        or (names_defeater and not (ability.timing == "defeated" and kind in SIDE_SCHEMES))
        or _outlives_its_host(ability)
        or _has_stray_pronoun(ability, events)
    )
