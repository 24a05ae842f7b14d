"""Activating abilities, and running one ability's steps."""

from collections.abc import Sequence
from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import checks, journal, triggers, values
from rules.hero_rush.engine.abilities import Ability, Step
from rules.hero_rush.engine.flags import EVERYTHING, NO_ACTIVATING, PROGRESS
from rules.hero_rush.engine.index import in_place
from rules.hero_rush.engine.records import Frame, Scope
from rules.hero_rush.engine.state import State

MAX_ACTIVATIONS: Final = 100  # in one turn


def activations(state: State, seat: int, as_response: bool) -> list[Move]:
    where = state.where
    if state.usable is None:
        state.usable = in_place(state.index.activated, where)
    moves: list[Move] = []
    for card, ability in state.usable:
        if (
            where[card] & 1 == seat
            and not (as_response and ability.kind == "activate")
            and triggers.works(state, card, ability)
            and not state.flags[card] & NO_ACTIVATING
            and state.activations < MAX_ACTIVATIONS
            and ability.able(state, Scope(card, seat))
        ):
            moves.append(("activate", card, ability.name))
    return moves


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
    state.changed |= EVERYTHING if state.revealed or state.looked_at else PROGRESS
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
    if state.log is not None:
        journal.say(state, frame.seat, journal.USES, card=frame.source, wording=ability.wording)
