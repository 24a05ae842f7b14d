"""A position as features, from what one seat knows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from rules.core.learning import features
from rules.core.learning.features import Features, at_least
from rules.hero_rush.bots import changes, tactics, worth
from rules.hero_rush.bots.tactics import Line, Unit
from rules.hero_rush.engine import flags, memory
from rules.hero_rush.engine.records import FACE_DOWN, NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.summoning import HIGHEST_FREE_LEVEL, totals
from rules.hero_rush.engine.zones import BASE, DECK, HAND, RETREAT, SLOTS, VOID

Numbers = tuple[float, ...]


def floats(*numbers: float) -> Numbers:
    """For numbers that are kept, since the network takes floats in faster than ints or bools."""
    return tuple(map(float, numbers))


def one_of(names: Sequence[str]) -> dict[str, Numbers]:
    return {name: floats(*numbers) for name, numbers in features.one_of(names).items()}


PHASES: Final = one_of(("mulligan", "action", "battle", "response", "end"))
QUESTIONS: Final = one_of(
    (
        "action", "pay", "arrive", "move", "reposition", "attack", "battle_response", "response",
        "effect", "trigger",
    )
)  # fmt: skip
POWER: Final = 4000  # what counts as 1
EMPTY_SLOT: Final = (0.0,) * 10
NO_ATTACKS: Final = (0.0,) * 7
NO_BATTLE: Final = (0.0,) * 7


def position(state: State, seat: int) -> Features:
    keys, zones, is_asked = state.keys, state.zones, state.to_act == seat
    is_forming = state.step.startswith("reposition") and not (state.frame or state.batches)
    question = "reposition" if is_forming else state.step
    question = "effect" if state.frame else "trigger" if state.batches else question
    is_active, turn = state.active == seat, state.turn
    numbers: list[float] = [
        *PHASES.get(state.phase, PHASES[""]),
        *QUESTIONS.get(question if is_asked else "", QUESTIONS[""]),
        *(is_active, is_asked, state.first == seat, min(turn, 20) / 10, turn == 1, turn == 2),
        *at_least(state.summons_left if state.phase == "action" else 0, 1, 2, 3),
        state.player_history[state.active] & flags.DEPLOYED > 0,
        state.player_history[seat] & flags.RESPONDED > 0,
        state.player_history[state.active] & flags.SKIPS["battle"] > 0,
    ]
    piles: list[list[int]] = []
    slots = []
    for side in (seat, 1 - seat):
        slots.append(_slots(state, side, is_forming and side == state.active))
        _add_side(state, side, slots[-1], numbers, piles)
    ours, theirs = line_of(state, slots[0]), line_of(state, slots[1])
    numbers += _lines(ours, theirs, tactics.needed(state, seat), tactics.needed(state, 1 - seat))
    numbers += _attacks_to_come(state, slots[not is_active], 1 if is_active else -1, is_forming)
    numbers += _battle(state, seat)
    numbers += _hand(state, seat)
    in_hand = [*state.picked] if is_asked and not is_forming else []
    in_question = [state.held] if is_asked and not is_forming and state.held != NOBODY else []
    if is_asked and (frame := state.frame):
        in_hand = [card for card in frame.picked if state.sees(seat, card)]
        in_question = [frame.source] if frame.begun or frame.seat == seat else []
    numbers.append(len(in_hand) / 2)
    piles += (
        zones[HAND + seat],
        [card for card in zones[BASE + seat] if state.form[card] == FACE_DOWN],
        [c for c in zones[HAND + 1 - seat] if memory.remembers(state, seat, c)]
        if state.remembered
        else [],
        in_question,
        in_hand,
    )
    return Features(numbers, [[keys[card] for card in pile] if pile else () for pile in piles])


def line_of(state: State, cards: list[int]) -> Line:
    power, reach, has = state.power, state.range, state.flags
    return tuple([None if c == NOBODY else (power[c], reach[c], has[c]) for c in cards])


@lru_cache(maxsize=2048)
def unit_numbers(unit: Unit | None) -> Numbers:
    if unit is None:
        return EMPTY_SLOT
    power, reach, has = unit
    return floats(
        *(1, min(power / POWER, 3), *at_least(reach, 1, 2, 3, 4)),
        has & (flags.INTERCEPT | flags.NO_BEING_ATTACKED) > 0,
        has & (flags.DOUBLE_STRIKE | flags.SECOND_ATTACK | flags.ONSLAUGHT) > 0,
        has & (flags.ASSAULT | flags.AIR_RAID) > 0,
        has & (flags.NO_ATTACK | flags.NO_ATTACK_ON_OPENING | flags.SILENCED) > 0,
    )


def gain_numbers(gain: float) -> Numbers:
    """What attacks gain, and whether they win the game."""
    return min(gain, 6) / 3, gain >= worth.DECISIVE / 2


@lru_cache(maxsize=2048)
def threat(attackers: Line, enemy: Line, need: int) -> Numbers:
    """What these characters would gain next, with the shortest ranges moved to the front."""
    chances = _next_chances(attackers)
    return (*gain_numbers(tactics.raid(chances, enemy, need)), len(chances) / 3)


@lru_cache(maxsize=1024)
def _next_chances(attackers: Line) -> tuple[tactics.Strike, ...]:
    units = sorted([unit for unit in attackers if unit], key=lambda unit: (unit[1], -unit[0]))
    rows = zip(units, tactics.ROW_OF_SLOT, strict=False)
    return tuple([strike for unit, row in rows for strike in tactics.strikes(unit, row)])


def _slots(state: State, side: int, is_forming: bool) -> list[int]:
    """The card in each slot. The Flanks are alike, and a formation being chosen is none yet."""
    zones, power, keys = state.zones, state.power, state.keys
    if is_forming:
        cards = sorted(state.fighters(side), key=lambda c: (state.range[c], -power[c], keys[c]))
        return cards + [NOBODY] * (len(SLOTS[side]) - len(cards))
    a, b, c, d = [zones[place][0] if zones[place] else NOBODY for place in SLOTS[side]]
    return [a, c, b, d] if c != NOBODY and (b == NOBODY or power[c] > power[b]) else [a, b, c, d]


def _add_side(
    state: State, side: int, slots: list[int], numbers: list[float], piles: list[list[int]]
) -> None:
    """What both players can see of one side."""
    zones, form, level, power = state.zones, state.form, state.level, state.power
    base, attached = zones[BASE + side], state.attached
    reserves, waiting = [], []
    for card in base:
        if form[card] != FACE_DOWN:
            reserves.append(card)
            waiting.append((power[card], level[card], state.range[card], not state.history[card]))
    numbers += _counts(
        worth.points_needed(state, side), len(zones[HAND + side]), len(zones[DECK + side])
    )
    rows: tuple[list[int], ...] = ([], [], [])
    for slot, card in enumerate(slots):
        numbers.append(0.0 if card == NOBODY else level[card] / 4)
        if card != NOBODY:
            rows[tactics.ROW_OF_SLOT[slot]].append(card)
    numbers += _base(len(base), *waiting)
    numbers += (len(zones[RETREAT + side]) / 12, len(zones[VOID + side]) / 6)
    worn = [c for host, cards in attached.items() if state.where[host] & 1 == side for c in cards]
    # Of Retreat, only the cards whose text works there.
    place, printed = RETREAT + side, state.definitions
    restless = [c for c in zones[place] if place in printed[c].places]
    piles += (*rows, reserves, worn, restless)


@lru_cache(maxsize=1024)
def _base(size: int, *characters: tuple[int, int, int, bool]) -> Numbers:
    """Of each character: its power, level and range, and whether it can still move."""
    strongest = [*sorted([power for power, _, _, _ in characters], reverse=True), 0, 0]
    return floats(
        *(len(characters) / 3, (size - len(characters)) / 3, *at_least(size, 5, 6)),
        *[min(power / POWER, 3) for power in strongest[:2]],
        sum([level for _, level, _, _ in characters]) / 6,
        sum([reach >= 2 for _, _, reach, _ in characters]) / 2,
        sum([can_move for _, _, _, can_move in characters]) / 2,
    )


@lru_cache(maxsize=1024)
def _counts(needed: int, hand: int, deck: int) -> Numbers:
    return floats(
        *(needed / 5 - 1, *at_least(-needed, -1, -2, -3, -4, -6)),
        *(hand / 5, *at_least(-hand, 0, -2, -4), deck / 30, *at_least(-deck, -2, -5, -10)),
    )


@lru_cache(maxsize=1024)
def _lines(ours: Line, theirs: Line, our_need: int, their_need: int) -> Numbers:
    numbers: list[float] = []
    for unit in ours + theirs:
        numbers += unit_numbers(unit)
    numbers += [(a[0] > b[0]) - (a[0] < b[0]) if a and b else 0.0 for a in ours for b in theirs]
    return (*numbers, *threat(ours, theirs, our_need), *threat(theirs, ours, their_need))


def _attacks_to_come(state: State, slots: list[int], sign: int, is_forming: bool) -> Numbers:
    if state.phase != "battle" or is_forming:
        return NO_ATTACKS
    history, active = state.history, state.active
    ready = [
        card != NOBODY and row >= state.row and not history[card] & flags.ATTACK_CHANCES
        for card, row in zip(slots, tactics.ROW_OF_SLOT, strict=True)
    ]
    chances = changes.chances(state, [c for c, can in zip(slots, ready, strict=True) if can])
    gain = tactics.raid(chances, tactics.line(state, 1 - active), tactics.needed(state, active))
    return tuple([sign * number for number in (*ready, len(chances) / 2, *gain_numbers(gain))])


def _battle(state: State, seat: int) -> Numbers:
    target = state.target
    if state.phase != "battle" or target is None or state.attacker == NOBODY:
        return NO_BATTLE
    sign, power = 1 if state.active == seat else -1, state.power[state.attacker]
    is_fight = isinstance(target, int)
    lead = power - state.power[target] if isinstance(target, int) else 0
    stake = max(-6, min(changes.at_stake(state), 6))
    return (
        *(sign, sign * (not is_fight), sign * ((lead > 0) - (lead < 0)), is_fight and not lead),
        *(sign * max(-2, min(lead / 2000, 2)), sign * stake / 2, sign * min(power / POWER, 3)),
    )


def _hand(state: State, seat: int) -> Numbers:
    level, power, form = state.level, state.power, state.form
    levels = [1 if form[card] == FACE_DOWN else level[card] for card in state.standing(seat)]
    cards = [(level[c], power[c], state.range[c], state.flags[c]) for c in state.zones[HAND + seat]]
    return _summons(totals(levels), sum(levels), *cards)


@lru_cache(maxsize=1024)
def _summons(payable: int, levels: int, *hand: tuple[int, int, int, int]) -> Numbers:
    """What a hand could put into play. Of each card: its level, power, range and flags."""
    free, paid = [], []
    mid_range = long_range = responses = 0
    for level, power, reach, has in hand:
        responses += has & flags.RESPONSE > 0
        if level <= HIGHEST_FREE_LEVEL:
            free.append(power)
            mid_range += reach >= 2
            long_range += reach >= 3
        elif payable >> level & 1:
            paid.append(power)
    strongest = [*sorted(free, reverse=True), 0, 0, 0]
    return floats(
        *(len(free) / 3, *at_least(len(free), 1, 2, 3), len(paid) / 2, levels / 10),
        *[min(each / POWER, 3) for each in (*strongest[:3], max(paid, default=0))],
        *(mid_range / 2, long_range / 2, responses / 2),
        *[payable >> level & 1 for level in (4, 5, 6)],
    )
