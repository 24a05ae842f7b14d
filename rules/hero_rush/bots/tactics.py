"""Working out a battle phase on bare numbers: whom to attack, and in what formation.

It is an estimate that knows no card text. Its functions are pure, so results are remembered.
"""

from functools import lru_cache
from itertools import permutations
from operator import itemgetter
from typing import Final

from rules.hero_rush.bots.worth import DECISIVE, body, points_needed
from rules.hero_rush.engine.flags import (
    AIR_RAID,
    ASSAULT,
    DOUBLE_STRIKE,
    NO_ATTACK,
    NO_ATTACK_ON_OPENING,
    ONSLAUGHT,
    QUICK_ATTACK,
    SECOND_ATTACK,
)
from rules.hero_rush.engine.records import NOBODY
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import SLOTS

Unit = tuple[int, int, int]  # power, range and flags
Strike = tuple[int, Unit]  # one attack chance: how many enemy slots it reaches, and whose it is
Line = tuple[Unit | None, ...]  # one side's slots, from the Vanguard back

ROW_OF_SLOT: Final = (0, 1, 1, 2)
SLOTS_IN_ROWS: Final = (0, 1, 3, 4)
MOST_POINTS_A_TURN: Final = 5
KILL: Final = 0.8  # the share of a character's worth that defeating it gains
# What it is worth to have each slot filled, and filled with each 1000 power.
COVER: Final = ((0.9, 0.22), (0.5, 0.08), (0.5, 0.08), (0.2, 0.02))


def unit(state: State, card: int) -> Unit:
    return state.power[card], state.range[card], state.flags[card]


def line(state: State, seat: int) -> Line:
    units = []
    for place in SLOTS[seat]:
        cards = state.zones[place]
        units.append(unit(state, cards[0]) if cards else None)
    return tuple(units)


def needed(state: State, seat: int) -> int:
    return min(points_needed(state, seat), MOST_POINTS_A_TURN)


@lru_cache(maxsize=1024)
def strikes(attacker: Unit, row: int) -> tuple[Strike, ...]:
    _, reach, has = attacker
    if reach <= row or has & NO_ATTACK:
        return ()
    chances = 2 if has & (DOUBLE_STRIKE | SECOND_ATTACK) else 1
    return ((SLOTS_IN_ROWS[min(reach - row, 3)], attacker),) * chances


@lru_cache(maxsize=2048)
def clash(attacker: Unit, defender: Unit | None, need: int) -> tuple[float, int]:
    """What one battle gains for the attacker's side, and how many Rush Points are part of that."""
    power, _, has = attacker
    if defender is not None and power < defender[0]:
        return -KILL * body(*attacker), 0
    gain = 0.0 if defender is None else KILL * body(*defender)
    if defender is not None and power == defender[0]:
        return gain - (0 if has & QUICK_ATTACK else KILL * body(*attacker) + 0.2), 0
    if defender is not None and not has & ASSAULT:
        return gain, 0
    points = 2 if has & ONSLAUGHT else 1
    return gain + (DECISIVE if points >= need else points), points


def after(
    attacker: Unit, slot: int | None, later: tuple[Strike, ...], enemy: Line, need: int
) -> float:
    """The gain from attacking the character in a slot (None: an Opening), and from the rest."""
    defender = None if slot is None else enemy[slot]
    gain, points = clash(attacker, defender, need)
    if not later or points >= need:
        return gain
    if slot is not None and defender is not None and attacker[0] >= defender[0]:
        enemy = (*enemy[:slot], None, *enemy[slot + 1 :])
    return gain + raid(later, enemy, need - points)


@lru_cache(maxsize=8192)
def raid(chances: tuple[Strike, ...], enemy: Line, need: int) -> float:
    """The most that these attack chances gain, taken in order."""
    if not chances:
        return 0
    (slots, attacker), later = chances[0], chances[1:]
    power, _, has = attacker
    in_reach = enemy[:slots]
    if (has & AIR_RAID or None in in_reach) and not has & NO_ATTACK_ON_OPENING:
        best = after(attacker, None, later, enemy, need)
    else:
        best = raid(later, enemy, need)
    for slot, defender in enumerate(in_reach):
        if defender is not None and defender[0] <= power:
            best = max(best, after(attacker, slot, later, enemy, need))
    return best


@lru_cache(maxsize=512)
def formations(
    units: tuple[Unit, ...], enemy: Line, need: int, rows: tuple[int, ...]
) -> list[tuple[float, tuple[int, ...]]]:
    """Every way to fill the slots with these units (by number), and its worth; the best first.

    `rows` is how many of its own side's rows an attack from each slot must cross.
    """
    # The stronger Flank attacks first, and may open a slot for the other.
    order = sorted(range(len(units)), key=units.__getitem__, reverse=True)
    order += [NOBODY] * (len(rows) - len(units))
    chances = [[*[strikes(each, row) for each in units], ()] for row in rows]
    powers = [min(power, 7000) for power, _, _ in units]
    cover = [[*[filled + sturdy * each / 1000 for each in powers], 0] for filled, sturdy in COVER]
    rated: dict[tuple[int, ...], float] = {}
    for arranged in _ORDERS:
        a, b, c, d = filling = arranged(order)
        if filling not in rated:
            attacks = chances[0][a] + chances[1][b] + chances[2][c] + chances[3][d]
            safety = cover[0][a] + cover[1][b] + cover[2][c] + cover[3][d]
            rated[filling] = rated[a, c, b, d] = raid(attacks, enemy, need) + safety
    return sorted([(worth, filling) for filling, worth in rated.items()], reverse=True)


_ORDERS: Final = [itemgetter(*order) for order in permutations(range(4)) if order[1] < order[2]]
