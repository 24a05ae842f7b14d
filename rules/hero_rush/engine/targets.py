"""Who may attack, and what."""

from functools import partial

from rules.hero_rush.engine.clauses import holds, on_card
from rules.hero_rush.engine.flags import (
    AIR_RAID,
    ATTACK_CHANCES,
    ATTACKED,
    DOUBLE_STRIKE,
    NO_ATTACK,
    NO_ATTACK_ON_OPENING,
    NO_BEING_ATTACKED,
    SECOND_ATTACK,
)
from rules.hero_rush.engine.records import Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import KEYS, PLACE_OF, ROW, SLOTS

_TARGETING = ("distance", "attack_only", "second_attack")  # the clauses that bear on targets


def has_chance(state: State, card: int) -> bool:
    used = state.history[card] & ATTACK_CHANCES
    return not used or (
        used == ATTACKED and state.flags[card] & (DOUBLE_STRIKE | SECOND_ATTACK) > 0
    )


def distance(state: State, attacker: int, target: Target) -> int:
    place = PLACE_OF[target] if isinstance(target, str) else state.where[target]
    if isinstance(target, int):
        for modifier in reversed(state.clauses):
            if modifier.how == "distance" and modifier.card in (attacker, target):
                other = target if modifier.card == attacker else attacker
                if holds(state, modifier, other):
                    return modifier.value
    return rows_apart(_own_rows(state, attacker), ROW[place])


def rows_apart(own_row: int, enemy_row: int) -> int:
    """Each side's rows count from 0 at its Vanguard."""
    return own_row + enemy_row + 1


def legal_targets(state: State, card: int, second: bool) -> list[Target]:
    """What a character in the battle zone could attack with its first or its second chance."""
    flags = state.flags
    own = flags[card]
    if not state.range[card] or own & NO_ATTACK:
        return []
    # The enemy rows that it reaches. An effect may bring any of them near, so then test each.
    is_ruled = state.clauses and not state.clause_kinds.isdisjoint(_TARGETING)
    rows = 3 if is_ruled else state.range[card] - _own_rows(state, card)
    targets: list[Target] = []
    for place in SLOTS[1 - (state.where[card] & 1)]:
        if ROW[place] >= rows:
            break
        slot = state.zones[place]
        if slot and not flags[slot[0]] & NO_BEING_ATTACKED:
            targets.append(slot[0])
        if (not slot or own & AIR_RAID) and not own & NO_ATTACK_ON_OPENING:
            targets.append(KEYS[place])
    if is_ruled:
        return list(filter(partial(_is_permitted, state, card, second), targets))
    return targets


def is_out_of_range(state: State, card: int) -> bool:
    return not state.flags[card] & NO_ATTACK and not legal_targets(state, card, second=False)


def _own_rows(state: State, attacker: int) -> int:
    """How many of its own side's rows an attack must cross."""
    return 0 if state.quick_start_range else ROW[state.where[attacker]]


def _is_permitted(state: State, card: int, second: bool, target: Target) -> bool:
    if distance(state, card, target) > state.range[card]:
        return False
    if not all(holds(state, limit, target) for limit in on_card(state, card, "attack_only")):
        return False
    chances = on_card(state, card, "second_attack")
    if second and chances and not state.flags[card] & DOUBLE_STRIKE:
        return any(holds(state, chance, target) for chance in chances)
    return True
