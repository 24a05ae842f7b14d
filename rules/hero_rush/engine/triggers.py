"""Noticing which abilities an event fires, and gathering them into batches."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.hero_rush.engine.abilities import Ability
from rules.hero_rush.engine.flags import SILENCED
from rules.hero_rush.engine.index import Listening
from rules.hero_rush.engine.records import FACE_DOWN, Batch, Event, Scope, Trigger
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND


def works(state: State, card: int, ability: Ability) -> bool:
    """Whether an ability that is in its zone is in its time, and has a use left."""
    return (
        state.form[card] != FACE_DOWN
        and not state.flags[card] & SILENCED
        and (not ability.limit or has_use_left(state, card, ability))
        and (ability.timely is None or ability.timely(state, Scope(card, state.where[card] & 1)))
    )


def has_use_left(state: State, card: int, ability: Ability) -> bool:
    return not (ability.limit and state.uses) or uses(state, card, ability.name) < ability.limit


def uses(state: State, card: int, ability: str) -> int:
    """This turn's uses that count against a limit: those made, less those that were granted."""
    return state.uses.count((card, ability)) - state.uses.count((card, f"{ability}+"))


def count_uses(state: State, card: int, ability: str, count: int) -> None:
    state.uses += ((card, ability if count > 0 else f"{ability}+"),) * abs(count)


def notice(state: State) -> None:
    """Add what the latest events fire to the next batch."""
    events, state.events = state.events, []
    for event in events:
        by_card = state.index.listeners.get(event.kind, {})
        if event.card in by_card:
            state.raised += _fired(state, event, by_card[event.card])
        if None in by_card:
            state.raised += _fired(state, event, by_card[None])
        if state.between_people:
            state.raised += tuple(_decoys(state, event, by_card.get(None, ())))
    state.noticed += tuple(events)


def join_batches(state: State) -> None:
    """A card that reaches a hand while a batch resolves still answers that batch's events."""
    cards, state.reached_hand = state.reached_hand, ()
    for depth, batch in enumerate(state.batches):
        for event in batch.events:
            watchers = state.index.listeners.get(event.kind, {}).get(None, ())
            if late := _fired(state, event, [w for w in watchers if w[0] in cards]):
                state.batches[depth] = replace(batch, waiting=state.batches[depth].waiting + late)


def close_batch(state: State) -> None:
    """An effect or a rule action has finished: what it fired resolves next."""
    if state.raised:
        state.batches.append(Batch(state.raised, state.noticed))
    state.raised = state.noticed = ()


def _fired(state: State, event: Event, listening: Iterable[Listening]) -> tuple[Trigger, ...]:
    where = state.where
    fired: tuple[Trigger, ...] = ()
    for card, ability, listener in listening:
        if where[card] in ability.places and works(state, card, ability):
            scope = Scope(card, where[card] & 1, event)
            if listener(state, scope, event):
                fired += (Trigger(card, scope.seat, ability.name, event, scope.bound),)
    return fired


def _decoys(state: State, event: Event, listening: Iterable[Listening]) -> Iterator[Trigger]:
    """The hand triggers of cards that are elsewhere, but for all the opponent knows are in hand."""
    for card, ability, listener in listening:
        seat = state.owner[card]
        if HAND in ability.places and state.where[card] != HAND + seat:
            scope = Scope(card, seat, event)
            is_timely = ability.timely is None or ability.timely(state, scope)
            if not state.sees(1 - seat, card) and is_timely and listener(state, scope, event):
                yield Trigger(card, seat, ability.name, event, decoy=True)
