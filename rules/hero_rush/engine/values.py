"""Current levels, powers, ranges and keywords: printed values with every modifier layered on."""

from functools import partial
from typing import Final

from rules.hero_rush.engine import board
from rules.hero_rush.engine.clauses import shielded
from rules.hero_rush.engine.flags import (
    ABILITIES,
    ALL_EFFECTS,
    ANY_KEYWORD,
    BY_EFFECT,
    EVERYTHING,
    MODIFIERS,
    SECOND_ATTACK,
    SILENCED,
    UNIQUE,
)
from rules.hero_rush.engine.index import Index, in_place
from rules.hero_rush.engine.records import FACE_DOWN, NOBODY, Cause, Modifier, Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND

STATS: Final = ("level", "power", "range")
RISES: Final = {stat: f"{stat}_rises" for stat in STATS}
FALLS: Final = {stat: f"{stat}_falls" for stat in STATS}
STAT_EVENTS: Final = frozenset((*RISES.values(), *FALLS.values()))

MAX_PASSES: Final = 6  # continuous effects may feed or undo one another without end


def cause_of(modifier: Modifier) -> Cause:
    return Cause(BY_EFFECT, modifier.seat, modifier.source)


def status(card: int, flag: int, seat: int, lasting: bool = False) -> Modifier:
    """A keyword or status that a player gives by hand."""
    if flag == SILENCED:
        return Modifier(card, "lose", "", ALL_EFFECTS, NOBODY, seat, lasting=lasting)
    return Modifier(card, "gain", "", flag, NOBODY, seat, lasting=lasting)


def add(state: State, modifier: Modifier) -> None:
    """Put a one-shot modifier in force."""
    if modifier.how == "set":
        _end_one_shots(state, modifier)
    elif modifier.how == "add":
        _announce_change(state, modifier, _rescaled(state, modifier))
    state.modifiers.append(modifier)
    state.changed |= MODIFIERS


def expire(state: State) -> None:
    """End the effects that last for this turn."""
    if state.modifiers:
        state.modifiers = [modifier for modifier in state.modifiers if modifier.lasting]
        state.changed |= MODIFIERS


def refresh(state: State, changed: int = EVERYTHING) -> None:
    """Read the continuous abilities again, until what they give stops changing."""
    before = state.ongoing
    if changed & ABILITIES:
        state.working = None
    if changed & MODIFIERS:
        apply(state)
    if (changed & state.watched or state.clauses) and not _converge(state, changed):
        # They never settle, so start from nothing: then the result depends on the board alone.
        state.ongoing = []
        apply(state)
        _converge(state, MODIFIERS)
    if state.ongoing is not before:
        _begin_ongoing(state, before)


def apply(state: State) -> None:
    """Work out every card's values from the modifiers in force."""
    index = state.index
    state.level, state.power, state.range = index.level[:], index.power[:], index.range[:]
    flags = state.flags = index.flags[:]
    adds, sets, clauses = [], [], []
    for modifier in state.modifiers + state.ongoing:
        if modifier.how == "add":
            adds.append(modifier)
        elif modifier.how == "set":
            sets.append(modifier)
        elif modifier.how == "gain" and modifier.value != UNIQUE:
            flags[modifier.card] |= modifier.value
        else:
            clauses.append(modifier)
    state.clauses, state.clause_kinds = clauses, {m.how for m in clauses} if clauses else set()
    if clauses or index.borrowed:
        _apply_clauses(state)
    if len(sets) > 1:
        sets.sort(key=partial(_age, state))
    stats = {"level": state.level, "power": state.power, "range": state.range}
    for modifier in sets:
        stats[modifier.stat][modifier.card] = modifier.value
    is_rescaled = "resize" in state.clause_kinds or "multiply" in state.clause_kinds
    for modifier in adds:
        amount = _rescaled(state, modifier) if is_rescaled else modifier.value
        stats[modifier.stat][modifier.card] += amount
    state.powerless = []
    for card in index.powerless:
        if not state.power[card]:
            state.powerless.append(card)
    for modifier in sets + adds:
        values = stats[modifier.stat]
        if values[modifier.card] <= 0:
            values[modifier.card] = 0
            if modifier.stat == "power":
                state.powerless.append(modifier.card)


def _converge(state: State, changed: int) -> bool:
    for _ in range(MAX_PASSES):
        ongoing = _read_continuous(state, changed)
        if ongoing == state.ongoing:
            return True
        state.ongoing, changed = ongoing, MODIFIERS
        apply(state)
        if not (state.watched & MODIFIERS or state.clauses):
            return True
    return False


def _read_continuous(state: State, changed: int) -> list[Modifier]:
    """An ability gives what it gave before, unless its place or what it watches has changed."""
    where, form, flags = state.where, state.form, state.flags
    ongoing: list[Modifier] = []
    watched = ABILITIES | MODIFIERS if state.clauses else ABILITIES  # a clause may silence any
    if state.working is None:
        state.working = in_place(state.index.continuous, where)
    earlier, state.gifts = state.gifts, {}
    for holding in state.working:
        card, ability = holding
        if form[card] != FACE_DOWN and not flags[card] & SILENCED:
            place = where[card]
            watches = ability.watches[place]
            gifts = earlier.get(holding)
            if gifts is None or changed & (watches | 1 << place):
                gifts = []
                ability.emit(state, Scope(card, place & 1), gifts)
            state.gifts[holding] = gifts
            ongoing += gifts
            watched |= watches
    state.watched = watched
    if "immune" in state.clause_kinds:
        return _unshielded(state, ongoing)
    return ongoing


def _unshielded(state: State, modifiers: list[Modifier]) -> list[Modifier]:
    return [m for m in modifiers if not shielded(state, m.card, "immune", cause_of(m))]


def _apply_clauses(state: State) -> None:
    """Gains first, because losing something beats gaining it."""
    flags = state.flags
    borrowed = []
    for modifier in state.clauses:
        if modifier.how == "borrow":
            text = state.pool_definitions.of(modifier.stat)
            borrowed.append((modifier.card, text))
            flags[modifier.card] |= text.keywords
        elif modifier.how == "gain":
            flags[modifier.card] |= modifier.value
        elif modifier.how == "second_attack":
            flags[modifier.card] |= SECOND_ATTACK
    for modifier in state.clauses:
        if modifier.how == "lose":
            flags[modifier.card] &= ~(modifier.value & ANY_KEYWORD & ~UNIQUE)
            flags[modifier.card] |= modifier.value & SILENCED
    if tuple(borrowed) != state.index.borrowed:
        state.index = Index(state.definitions, tuple(borrowed))
        state.working = state.usable = None


def _rescaled(state: State, add: Modifier) -> int:
    """An add's amount under effects that shrink or multiply it, which apply in that order."""
    stat = _event_of(add.stat, add.value)
    size, factor = abs(add.value), 1
    for modifier in state.clauses:
        if modifier.card == add.card and modifier.stat == stat:
            if modifier.how == "resize":
                size += modifier.value
            else:
                factor *= modifier.value
    return max(size, 0) * (factor if add.value > 0 else -factor) if add.value else 0


def _event_of(stat: str, amount: int) -> str:
    return (RISES if amount > 0 else FALLS)[stat]


def _identity(modifier: Modifier) -> tuple[int, str, int]:
    return modifier.card, modifier.stat, modifier.source


def _age(state: State, modifier: Modifier) -> int:
    """A sort key for sets in which the one that counts comes last."""
    if modifier not in state.ongoing:
        return -1
    known = state.ongoing_sets
    return known.index(_identity(modifier)) if _identity(modifier) in known else len(known)


def _begin_ongoing(state: State, before: list[Modifier]) -> None:
    """Do what happens once, as a continuous effect starts to apply."""
    sets = {_identity(m): m for m in state.ongoing if m.how == "set"}
    if sets or state.ongoing_sets:
        new = [identity for identity in sets if identity not in state.ongoing_sets]
        state.ongoing_sets = (*(old for old in state.ongoing_sets if old in sets), *new)
        for identity in new:
            _end_one_shots(state, sets[identity])
    if not STAT_EVENTS.isdisjoint(state.index.listeners):
        earlier = _totals(state, before)
        for kind, total in _totals(state, state.ongoing).items():
            growth = total - earlier.get(kind, 0)
            if growth * kind.value > 0:
                _announce_change(state, kind, growth)


def _totals(state: State, modifiers: list[Modifier]) -> dict[Modifier, int]:
    """What each source adds to or takes from each value that a trigger watches, keyed by ±1."""
    totals: dict[Modifier, int] = {}
    for m in modifiers:
        if m.how == "add" and _event_of(m.stat, m.value) in state.index.listeners:
            kind = Modifier(m.card, "add", m.stat, 1 if m.value > 0 else -1, m.source, m.seat)
            totals[kind] = totals.get(kind, 0) + _rescaled(state, m)
    return totals


def _end_one_shots(state: State, set_: Modifier) -> None:
    """Setting a value ends every earlier one-shot change to it."""
    kept = [m for m in state.modifiers if (m.card, m.stat) != (set_.card, set_.stat)]
    if len(kept) < len(state.modifiers):
        state.modifiers = kept
        state.changed |= MODIFIERS


def _announce_change(state: State, modifier: Modifier, amount: int) -> None:
    if amount and state.where[modifier.card] < HAND:
        kind = _event_of(modifier.stat, amount)
        board.announce(state, kind, modifier.card, cause_of(modifier), amount=abs(amount))
