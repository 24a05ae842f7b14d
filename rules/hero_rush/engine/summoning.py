"""Summons: who can be summoned, paying exact levels card by card, and taking a place.

Nothing leaves the field until the place is chosen, so a half-chosen summon has cost nothing.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from rules.core.views import Move
from rules.hero_rush.engine import board
from rules.hero_rush.engine.clauses import forbidding, namesake, permitted
from rules.hero_rush.engine.flags import RESPONDED, SUMMONED, UNIQUE
from rules.hero_rush.engine.records import (
    ACTION_SUMMON,
    FACE_DOWN,
    NOBODY,
    RESPONSE_SUMMON,
    Modifier,
)
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import BASE, CAPACITY, FIELD, KEYS, RETREAT

HIGHEST_FREE_LEVEL: Final = 3
ORDINARY_LEVELS: Final = 1000  # an effect can raise a level past any width of bits
_FREE: Final = (2 << HIGHEST_FREE_LEVEL) - 1  # a bit for each free level
PLACINGS: Final[tuple[Move, ...]] = tuple(("place", key) for key in KEYS)


def payers(state: State, seat: int) -> dict[int, int]:
    """The cards that could pay for a summon, and the level that each counts as."""
    form, level = state.form, state.level
    cards = state.standing(seat)
    if "pay" in state.clause_kinds:
        cards = permitted(state, seat, "pay", cards)
    worth = {}
    for card in cards:
        worth[card] = 1 if form[card] == FACE_DOWN else level[card]
    return worth


def _makes(levels: Iterable[int], due: int) -> bool:
    """Whether some of these levels add up to exactly what is due."""
    if due <= ORDINARY_LEVELS:
        return due >= 0 and totals(levels) >> due & 1 == 1
    debts = {due}
    for level in levels:
        debts |= {debt - level for debt in debts if debt >= level}
    return 0 in debts


def totals(levels: Iterable[int]) -> int:
    """A bit for each sum that some of the levels make, true up to ORDINARY_LEVELS."""
    sums = 1
    for level in levels:
        if level <= ORDINARY_LEVELS:
            sums |= sums << level
    return sums


def summons(state: State, seat: int, cards: list[int]) -> list[Move]:
    """A move for each of these hand cards that can be paid for and has somewhere to go."""
    worth = payers(state, seat)
    possible = totals(worth.values()) & ~_FREE  # paying always frees a place
    if len(state.zones[BASE + seat]) < CAPACITY[BASE] or state.free(FIELD[seat]):
        possible |= _FREE
    level, flags, kinds = state.level, state.flags, state.clause_kinds
    is_ruled = kinds and not kinds.isdisjoint(("summon", "response_summon", "gain"))
    moves: list[Move] = []
    for card in cards:
        due = level[card]
        can_pay = possible >> due & 1 if due <= ORDINARY_LEVELS else _makes(worth.values(), due)
        if can_pay and (
            not (is_ruled or flags[card] & UNIQUE) or _is_allowed(state, seat, card, worth)
        ):
            moves.append(("summon", card))
    return moves


def begin(state: State, move: Move) -> None:
    card = state.held = int(move[1])
    state.resume = state.step
    state.step = "arrive"
    if state.level[card] > HIGHEST_FREE_LEVEL:
        state.step = "pay"
        rival = _rival(state, state.where[card] & 1, card)
        state.picked = () if rival == NOBODY else (rival,)


def offer_payers(state: State) -> list[Move] | None:
    worth = payers(state, state.where[state.held] & 1)
    due = state.level[state.held]
    for card in state.picked:
        due -= worth.pop(card)
    if due:
        levels = tuple(sorted(worth.values()))
        if sum(levels) > due or not levels[0]:
            useful = _useful_levels(levels, due)
            return [("pay", card) for card, level in worth.items() if level in useful]
        state.picked += tuple(worth)
    state.step = "arrive"
    return None


def owed(state: State) -> int:
    worth = payers(state, state.where[state.held] & 1)
    return state.level[state.held] - sum(worth[card] for card in state.picked)


def offer_places(state: State) -> list[Move]:
    zones, where = state.zones, state.where
    freed = [where[card] for card in state.picked] if state.picked else ()
    moves = []
    for place in FIELD[where[state.held] & 1]:
        if len(zones[place]) < CAPACITY[place] or place in freed:
            moves.append(PLACINGS[place])
    return moves


def arrive(state: State, place: int) -> None:
    card, payment, seat = state.held, state.picked, place & 1
    state.held, state.picked, state.step = NOBODY, (), state.resume
    cause = ACTION_SUMMON if state.phase == "action" else RESPONSE_SUMMON
    for payer in payment:
        board.send(state, payer, RETREAT, cause)
    board.put(state, card, place, cause)
    if payment:
        state.paid[card] = payment
    state.player_history[seat] |= SUMMONED
    if cause is ACTION_SUMMON:
        state.summons_left -= 1
    else:
        state.player_history[seat] |= RESPONDED
        state.responder, state.passes = 1 - seat, 0


@lru_cache(maxsize=4096)
def _useful_levels(levels: tuple[int, ...], due: int) -> frozenset[int]:
    """The levels after which the others can still make up exactly what is due."""
    others = {level: levels[:n] + levels[n + 1 :] for n, level in enumerate(levels)}
    return frozenset([level for level, rest in others.items() if _makes(rest, due - level)])


def _rival(state: State, seat: int, card: int) -> int:
    """The card that must be part of the payment because of Unique: a namesake, or its host."""
    other = namesake(state, card, seat)
    return state.host.get(other, other)


def _is_allowed(state: State, seat: int, card: int, worth: dict[int, int]) -> bool:
    if state.clauses and ban(state, seat, card):
        return False
    rival = _rival(state, seat, card)
    if rival == NOBODY:
        return True
    if state.level[card] <= HIGHEST_FREE_LEVEL or rival not in worth:
        return False
    due = state.level[card] - worth[rival]
    others = [level for other, level in worth.items() if other != rival]
    return _makes(others, due)


def ban(state: State, seat: int, card: int) -> Modifier | None:
    """The effect, if any, that stops this card from being summoned now."""
    if state.phase != "action" and (found := forbidding(state, seat, "response_summon", card)):
        return found
    return forbidding(state, seat, "summon", card)
