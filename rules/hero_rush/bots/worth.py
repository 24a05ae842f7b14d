"""What cards and positions are worth, in Rush Points."""

from functools import lru_cache
from math import tanh
from typing import Final

from rules.hero_rush.construction import RUSH_DECK_SIZE
from rules.hero_rush.engine import flags
from rules.hero_rush.engine.records import ATTACHMENT, FACE_DOWN
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.summoning import HIGHEST_FREE_LEVEL
from rules.hero_rush.engine.zones import BASE, DECK, HAND, TIMELINE

DECISIVE: Final = 20.0
UNSEEN_CARD: Final = 0.6  # in a hand
SET_CARD: Final = 0.1
ATTACHED_CARD: Final = 0.3
IN_RESERVE: Final = 0.6  # the share of its worth that a character has in the Base or the hand
ATTACKER: Final = 0.8
THIN_DECK: Final = 12

_REACH: Final = (-0.25, 0.0, 0.3, 0.5, 0.6)
_KEYWORDS: Final = {
    flags.INTERCEPT: 0.15,
    flags.DOUBLE_STRIKE: 0.5,
    flags.ASSAULT: 0.3,
    flags.AIR_RAID: 0.5,
    flags.QUICK_ATTACK: 0.1,
    flags.ONSLAUGHT: 0.5,
    flags.SECOND_ATTACK: 0.3,
    flags.NO_ATTACK: -0.3,
}


@lru_cache(maxsize=1024)
def body(power: int, reach: int, has: int) -> float:
    """A character in the battle zone."""
    keywords = sum(worth for flag, worth in _KEYWORDS.items() if has & flag)
    return 0.3 + min(power, 9000) / 4500 + _REACH[min(reach, len(_REACH) - 1)] + keywords


def fighter(state: State, card: int) -> float:
    return body(state.power[card], state.range[card], state.flags[card])


@lru_cache(maxsize=1024)
def _firepower(ranges: tuple[int, ...]) -> float:
    attackers, waiting = 0, sorted(ranges)
    for wanted in (3, 2, 2, 1):  # to reach the enemy from the Rearguard, Flanks and Vanguard
        if waiting and waiting[-1] >= wanted:
            attackers += 1
            waiting.pop()
    return ATTACKER * attackers


def firepower(state: State, cards: list[int]) -> float:
    """What it adds to characters' own worth that they can attack side by side."""
    return _firepower(tuple([state.range[card] for card in cards]))


def in_hand(state: State, card: int) -> float:
    printed = state.definitions[card]
    worth = body(printed.power, printed.range, printed.keywords) + 0.15 * len(printed.abilities)
    return worth * (IN_RESERVE if printed.level <= HIGHEST_FREE_LEVEL else 0.35)


def as_it_lies(state: State, seat: int, card: int) -> float:
    """What a card is worth to its own side, as far as `seat` can tell."""
    place, form = state.where[card], state.form[card]
    if place >= DECK:
        return 0
    if place >= HAND:
        return in_hand(state, card) if place & 1 == seat else UNSEEN_CARD
    if form == FACE_DOWN:
        return SET_CARD
    if form == ATTACHMENT:
        return ATTACHED_CARD
    return fighter(state, card) * (1 if place < BASE else IN_RESERVE)


def points_needed(state: State, seat: int) -> int:
    return RUSH_DECK_SIZE - len(state.zones[TIMELINE + seat])


def thinning(state: State, seat: int, count: int) -> float:
    """What it costs a player to have these cards leave their deck, since an empty one loses."""
    left = len(state.zones[DECK + seat]) - count
    return DECISIVE if left <= 2 else count * (0.7 if left < THIN_DECK else 0.02)


def prospects(state: State, seat: int) -> float:
    return tanh((_assets(state, seat) - _assets(state, 1 - seat)) / 8)


def _assets(state: State, seat: int) -> float:
    cards = (*state.standing(seat), *state.zones[HAND + seat])
    material = sum(as_it_lies(state, seat, card) for card in cards)
    material += ATTACHED_CARD * sum(len(state.attached.get(card, ())) for card in cards)
    material += firepower(state, state.fighters(seat))
    short = max(0, THIN_DECK - len(state.zones[DECK + seat]))
    return material - points_needed(state, seat) - 0.4 * short
