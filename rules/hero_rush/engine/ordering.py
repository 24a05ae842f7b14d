"""Which waiting trigger resolves next, and who decides."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Final

from msgspec.structs import replace

from rules.core.views import Move
from rules.hero_rush.engine import journal, triggers
from rules.hero_rush.engine.abilities import Pause
from rules.hero_rush.engine.records import NOBODY, Batch, Frame, Trigger
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND

MAX_CHAIN: Final = 100  # abilities that one action may set off

NEWEST: Final = -1  # the index of the batch that resolves first
DECLINE: Final[Move] = ("decline",)
_SEAT: Final = attrgetter("seat")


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
    seat = state.active if state.active in map(_SEAT, batch.waiting) else 1 - state.active
    due: list[Move] = []
    older: list[Move] = []
    seen, usable, is_private, hides_older = [], [], False, False
    for number, (depth, trigger) in enumerate(_open_triggers(state, seat)):
        ability, is_due = state.ability(trigger.ability), depth == NEWEST
        is_private |= ability.private and is_due
        hides_older |= ability.private and not is_due
        outline = (trigger.source, ability, trigger.bound, ability.reads_event and trigger.event)
        if trigger.decoy or outline in seen:
            continue
        seen.append(outline)
        if triggers.has_use_left(state, trigger.source, ability):
            able = ability.able(state, _frame_for(state, trigger))
            if able and is_due:
                usable.append(ability)
            # One that must resolve may be taken while it does nothing, to be rid of it.
            if able or (is_due and not ability.optional):
                (due if is_due else older).append(("resolve", str(number)))
    keeps_secret = state.has_secrets(seat) and (is_private or (hides_older and bool(usable)))
    if not usable and not keeps_secret:
        drop_triggers(state, seat)
        return None
    state.to_act = seat
    moves = due + older if usable else []
    if (len(due) > 1 or keeps_secret) and all(ability.optional for ability in usable):
        moves.append(DECLINE)
    return Pause(moves) if keeps_secret else moves


def _open_triggers(state: State, seat: int) -> list[tuple[int, Trigger]]:
    """A seat's triggers in the newest batch, then the older ones that it may put ahead of those.

    Each comes with its batch's index. A group that has begun cannot be split, and within a batch
    the turn player goes first. Nothing here rests on a trigger in the other player's hand.
    """
    found = []
    for depth in range(NEWEST, -len(state.batches) - 1, -1):
        batch = state.batches[depth]
        own = [(depth, trigger) for trigger in batch.waiting if trigger.seat == seat]
        if (
            depth == NEWEST
            or seat == state.active
            or not any(
                trigger.seat != seat and HAND not in state.ability(trigger.ability).places
                for trigger in batch.waiting
            )
        ):
            found += own
        if own and batch.begun == seat:
            break
    return found


def drop_triggers(state: State, seat: int | None) -> None:
    batch = state.batches[-1]
    state.batches[-1] = replace(batch, waiting=tuple([t for t in batch.waiting if t.seat != seat]))


def waiting_trigger(state: State, move: Move) -> Trigger:
    return _chosen(state, move)[1]


def is_due(state: State, move: Move) -> bool:
    """Whether a move takes a trigger of the newest batch."""
    return move != DECLINE and _chosen(state, move)[0] == NEWEST


def start_trigger(state: State, move: Move) -> None:
    depth, trigger = _chosen(state, move)
    batch = state.batches[depth]
    position = batch.waiting.index(trigger)
    others = batch.waiting[:position] + batch.waiting[position + 1 :]
    state.batches[depth] = Batch(others, batch.events, trigger.seat)
    state.frame = _frame_for(state, trigger)
    state.chain += 1


def _chosen(state: State, move: Move) -> tuple[int, Trigger]:
    return _open_triggers(state, state.to_act or 0)[int(move[1])]


def _frame_for(state: State, trigger: Trigger) -> Frame:
    event = trigger.event
    frame = Frame(trigger.source, trigger.seat, event, dict(trigger.bound), ability=trigger.ability)
    # A loser is expected to have retreated; any other card that has moved on is out of reach.
    if event.card not in (NOBODY, trigger.source) and event.kind not in ("loses", "ties"):
        now = state.where[event.card]
        if now != event.place and max(now, event.place) >= HAND:
            frame.gone = event.card
    return frame
