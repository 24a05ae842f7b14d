"""Starting abilities, ordering waiting triggers, and running one ability's steps."""

from collections.abc import Sequence
from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import checks, journal, triggers, values
from rules.hero_rush.engine.flags import ABILITIES, NO_ACTIVATING, PROGRESS
from rules.hero_rush.engine.printed import Ability, Holding, Step
from rules.hero_rush.engine.records import NOBODY, Batch, Frame, Scope, Trigger
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND

MAX_CHAIN: Final = 100  # abilities that one action may set off
MAX_ACTIVATIONS: Final = 100  # in one turn

DECLINE: Final[Move] = ("decline",)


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
    return state.library.ability(frame.ability).steps[frame.step]


def run(state: State, frame: Frame) -> Sequence[Move] | None:
    """Carry an ability on until it needs an answer or is over."""
    ability = state.library.ability(frame.ability)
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


def offer_triggers(state: State) -> Sequence[Move] | None:
    """The newest batch: all of the turn player's triggers, then the other player's."""
    batch = state.batches[-1]
    if not batch.waiting:
        state.batches.pop()
        return None
    if state.chain >= MAX_CHAIN:
        journal.say(state, None, journal.LOOP_ENDED, count=MAX_CHAIN)
        state.batches.clear()
        return None
    seat = state.active if any(t.seat == state.active for t in batch.waiting) else 1 - state.active
    moves: list[Move] = []
    seen, usable, is_private = [], [], False
    # Moves count only this seat's triggers, so as not to betray any in the other's hand.
    for number, trigger in enumerate([t for t in batch.waiting if t.seat == seat]):
        ability = state.library.ability(trigger.ability)
        is_private |= ability.private
        outline = (trigger.source, ability, trigger.bound, ability.reads_event and trigger.event)
        if trigger.decoy or outline in seen:
            continue
        seen.append(outline)
        if triggers.has_use_left(state, trigger.source, ability):
            if able := ability.able(state, _frame_for(state, trigger)):
                usable.append(ability)
            # One that must resolve may be taken while it does nothing, to be rid of it.
            if able or not ability.optional:
                moves.append(("resolve", str(number)))
    if is_private and state.has_secrets(seat):
        state.to_act = seat
        may_decline = all(ability.private and ability.optional for ability in usable)
        return (*(moves if usable else ()), DECLINE) if may_decline else tuple(moves)
    if not usable:
        drop_triggers(state, seat)
        return None
    state.to_act = seat
    return moves


def drop_triggers(state: State, seat: int | None) -> None:
    batch = state.batches[-1]
    state.batches[-1] = Batch(tuple(t for t in batch.waiting if t.seat != seat), batch.events)


def waiting_trigger(state: State, move: Move) -> Trigger:
    return [t for t in state.batches[-1].waiting if t.seat == state.to_act][int(move[1])]


def start_trigger(state: State, move: Move) -> None:
    trigger, batch = waiting_trigger(state, move), state.batches[-1]
    position = batch.waiting.index(trigger)
    others = batch.waiting[:position] + batch.waiting[position + 1 :]
    state.batches[-1] = Batch(others, batch.events)
    state.frame = _frame_for(state, trigger)
    state.chain += 1


def can_be_taken_back(state: State, frame: Frame) -> bool:
    """Whether this is an activated ability that has done nothing yet."""
    steps = state.library.ability(frame.ability).steps
    return frame.event is None and not any(step.alters for step in steps[: frame.step + 1])


def _begin(state: State, frame: Frame, ability: Ability) -> None:
    frame.begun = True
    if ability.limit:
        state.uses += ((frame.source, ability.name),)
    journal.say(state, frame.seat, journal.USES, card=frame.source, wording=ability.wording)


def _frame_for(state: State, trigger: Trigger) -> Frame:
    event = trigger.event
    frame = Frame(trigger.source, trigger.seat, event, dict(trigger.bound), ability=trigger.ability)
    # A loser is expected to have retreated; any other card that has moved on is out of reach.
    if event.card not in (NOBODY, trigger.source) and event.kind not in ("loses", "ties"):
        now = state.where[event.card]
        if now != event.place and max(now, event.place) >= HAND:
            frame.gone = event.card
    return frame
