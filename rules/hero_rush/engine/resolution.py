"""Activating abilities, and running one ability's steps."""

from collections.abc import Sequence
from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import checks, journal, triggers, values
from rules.hero_rush.engine.abilities import Ability, Step
from rules.hero_rush.engine.flags import ABILITIES, NO_ACTIVATING, PROGRESS
from rules.hero_rush.engine.index import Holding
from rules.hero_rush.engine.records import Frame, Scope
from rules.hero_rush.engine.state import State

MAX_ACTIVATIONS: Final = 100  # in one turn


def activations(state: State, seat: int, holdings: list[Holding]) -> list[Move]:
    where = state.where
    return [
        ("activate", card, ability.name)
        for card, ability in holdings
        if where[card] in ability.places
        and where[card] & 1 == seat
        and triggers.works(state, card, ability)
        and not state.flags[card] & NO_ACTIVATING
        and state.activations < MAX_ACTIVATIONS
        and ability.able(state, Scope(card, seat))
    ]


def activate(state: State, move: Move) -> None:
    card = int(move[1])
    state.frame = Frame(card, state.where[card] & 1, ability=str(move[2]))
    state.activations += 1
    if state.activations == MAX_ACTIVATIONS:
        journal.say(state, None, journal.NO_MORE_ACTIVATIONS, count=MAX_ACTIVATIONS)


def present_step(state: State, frame: Frame) -> Step:
    return state.ability(frame.ability).steps[frame.step]


def run(state: State, frame: Frame) -> Sequence[Move] | None:
    """Carry an ability on until it needs an answer or is over."""
    ability = state.ability(frame.ability)
    steps = ability.steps
    while frame.step < len(steps) and state.outcome is None:
        step = steps[frame.step]
        if step.speaks and not frame.begun:
            _begin(state, frame, ability)
        moves = step.run(state, frame)
        if not moves:
            frame.step += 1
        elif not state.changed:
            return moves
        if state.changed:
            checks.settle(state)
    if state.step in ("discard", "next_turn"):
        values.expire(state)  # the turn's other effects have ended already
    state.changed |= ABILITIES if state.revealed or state.looked_at else PROGRESS
    state.frame, state.revealed, state.looked_at = None, (), ()
    return None


def can_be_taken_back(state: State, frame: Frame) -> bool:
    """Whether this is an activated ability that has done nothing yet."""
    steps = state.ability(frame.ability).steps
    return frame.event is None and not any(step.alters for step in steps[: frame.step + 1])


def _begin(state: State, frame: Frame, ability: Ability) -> None:
    frame.begun = True
    if ability.limit:
        triggers.count_uses(state, frame.source, ability.name, 1)
    journal.say(state, frame.seat, journal.USES, card=frame.source, wording=ability.wording)
