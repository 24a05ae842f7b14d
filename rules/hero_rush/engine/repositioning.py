"""Rearranging the battle zone. It is one change, so values are left alone until it is over.

Each character is given its final slot once, which reaches every arrangement.
"""

from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import board, flags, journal
from rules.hero_rush.engine.abilities import DONE
from rules.hero_rush.engine.records import NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.summoning import PLACINGS
from rules.hero_rush.engine.zones import SLOTS

_SLOT_BITS: Final = [sum(1 << place for place in places) for places in SLOTS]


def offer_repositions(state: State) -> list[Move]:
    seat = state.to_act = state.active
    settled = state.picked
    if len(settled) >= len(SLOTS[seat]) - 1:
        return [DONE]
    moves: list[Move] = []
    for card in state.fighters(seat):
        if card not in settled:
            moves.append(("reposition", card))
    moves.append(DONE)
    return moves


def offer_slots(state: State) -> list[Move]:
    taken = [state.where[card] for card in (state.held, *state.picked)]
    return [PLACINGS[place] for place in SLOTS[state.active] if place not in taken]


def reposition(state: State, place: int) -> None:
    card, zones = state.held, state.zones
    origin = state.where[card]
    zones[origin], zones[place] = zones[place], zones[origin]
    board.carry(state, card, place)
    for displaced in zones[origin]:
        board.carry(state, displaced, origin)
    state.held, state.picked, state.step = NOBODY, (*state.picked, card), "reposition"
    if state.log is not None:
        journal.repositioned(state, card, zones[origin])


def begin_attacks(state: State) -> None:
    if state.picked:
        state.changed |= flags.ABILITIES | flags.ACTIVATED | _SLOT_BITS[state.active]
    state.picked, state.row, state.step = (), 0, "attack"
