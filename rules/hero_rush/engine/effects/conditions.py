"""Tests of the state as a whole."""

from typing import Final, assert_never

from rules.hero_rush.engine import flags
from rules.hero_rush.engine.abilities import Check
from rules.hero_rush.engine.effects import (
    attributes,
    events,
    filters,
    places,
    quantities,
    selectors,
)
from rules.hero_rush.engine.records import Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import BASE, PLACE_OF
from rules.hero_rush.text import tree

_DONE: Final = {
    "summon": flags.SUMMONED,
    "deploy": flags.DEPLOYED,
    "attack": flags.DECLARED_ATTACK,
}


def condition(node: tree.Condition) -> Check:
    match node:
        case tree.Exists(cards, ">=", 1):
            find = selectors.finder(cards)
            return lambda state, scope: bool(find(state, scope))
        case tree.Exists(cards, op, count):
            return condition(tree.Compare(tree.Count(cards), op, count))
        case tree.Is():
            return _is(node)
        case tree.Alike():
            return _alike(node)
        case tree.Compare(left, op, right):
            compare = tree.OPERATORS[op]
            first, second = quantities.quantity(left), quantities.quantity(right)
            return lambda state, scope: compare(first(state, scope), second(state, scope))
        case tree.Parity(value, odd):
            number = quantities.quantity(value)
            return lambda state, scope: number(state, scope) % 2 == odd
        case tree.Openings(place, op, count):
            look_up, compare = places.places([place]), tree.OPERATORS[op]
            wanted = quantities.quantity(count)
            return lambda state, scope: compare(
                sum(slot < BASE and not state.zones[slot] for slot in look_up(scope)),
                wanted(state, scope),
            )
        case tree.During(side, phase):
            seats = places.seats(side)
            return lambda state, scope: (
                phase in (None, state.phase) and state.active in seats(scope)
            )
        case tree.Did(side, what):
            seats, bit = places.seats(side), _DONE[what]
            return lambda state, scope: any(
                state.player_history[seat] & bit for seat in seats(scope)
            )
        case tree.AttackOnOpening(place):
            look_up = places.places([place])
            return lambda state, scope: (
                isinstance(state.target, str) and PLACE_OF[state.target] in look_up(scope)
            )
        case tree.CausedBy(causes):
            caused = events.caused_by(causes)
            return lambda state, scope: bool(scope.event and caused(state, scope, scope.event))
        case tree.Not(inner):
            holds = condition(inner)
            return lambda state, scope: not holds(state, scope)
        case tree.And(parts):
            return all_of([condition(part) for part in parts])
        case tree.Or(parts):
            return any_of([condition(part) for part in parts])
        case _:
            assert_never(node)


def all_of(checks: list[Check]) -> Check:
    return lambda state, scope: all(check(state, scope) for check in checks)


def any_of(checks: list[Check]) -> Check:
    return lambda state, scope: any(check(state, scope) for check in checks)


def singling_out(node: tree.AsPlayer) -> Check:
    """Whether one player stands out, who is then "that player"."""
    yours, theirs = quantities.quantity(node.yours), quantities.quantity(node.theirs)

    def single_out(state: State, scope: Scope) -> bool:
        lead = yours(state, scope) - theirs(state, scope)
        is_you = (lead > 0) == node.higher
        scope.numbers[places.THAT_PLAYER] = scope.seat if is_you else 1 - scope.seat
        return lead != 0

    return single_out


def _is(node: tree.Is) -> Check:
    find = selectors.finder(node.cards)
    test = filters.all_of(node.filters, attributes.sight_of(node.cards))

    def all_pass(state: State, scope: Scope) -> bool:
        cards = find(state, scope)
        for card in cards:
            if not test(state, scope, card):
                return False
        return bool(cards)

    return all_pass


def _alike(node: tree.Alike) -> Check:
    find = selectors.finder(node.cards)
    read = attributes.reader(node.attribute, attributes.sight_of(node.cards), node.printed)

    def alike(state: State, scope: Scope) -> bool:
        values = [read(state, card) for card in find(state, scope)]
        if len(values) < 2 or None in values:
            return False
        return len(set(values)) == (1 if node.same else len(values))

    return alike
