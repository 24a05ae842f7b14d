"""Which hidden cards a player has seen and could have kept track of.

`State.remembered` has a bit for each such seat. It is replaced and never altered, so that copies
of a state can share it. No rule reads it: it is for the bots.
"""

from collections.abc import Iterable
from typing import Final

from rules.hero_rush.engine.records import FACE_DOWN
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import DECK, HAND, RETREAT, RUSH, zone_of

BOTH: Final = 0b11


def remembers(state: State, seat: int, card: int) -> bool:
    return bool(state.remembered.get(card, 0) >> seat & 1)


def note(state: State, card: int, seats: int = BOTH) -> None:
    state.remembered = {**state.remembered, card: state.remembered.get(card, 0) | seats}


def forget(state: State, cards: Iterable[int], seats: int = BOTH) -> None:
    if state.remembered and (lost := state.remembered.keys() & cards):
        left = state.remembered = {**state.remembered}
        for card in lost:
            left[card] &= ~seats
            if not left[card]:
                del left[card]


def follow(state: State, card: int, origin: int, was: int) -> None:
    """Keep track of a card that has just moved."""
    side, zone = origin & 1, zone_of(origin)
    if not is_hidden(state.where[card], state.form[card]):
        if zone == HAND:  # it may be the copy that was seen
            for other in state.zones[origin]:
                if other in state.remembered and state.keys[other] == state.keys[card]:
                    forget(state, [other], 1 << 1 - side)
        if card in state.remembered:
            forget(state, [card])
    elif card in state.revealed or not is_hidden(origin, was):
        note(state, card)
    elif zone != DECK:
        if zone == HAND:  # the other player cannot tell which card of the hand it was
            forget(state, [card, *state.zones[origin]], 1 << 1 - side)
        if state.where[card] != origin and state.where[card] >= DECK:
            note(state, card, 1 << side)


def is_hidden(place: int, form: int) -> bool:
    return form == FACE_DOWN or HAND <= place < RETREAT or place >= RUSH
