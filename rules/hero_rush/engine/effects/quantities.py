"""Numbers that depend on the state."""

from collections.abc import Callable
from typing import assert_never

from rules.hero_rush.engine.effects import attributes, conditions, selectors
from rules.hero_rush.engine.records import Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.text import tree

Number = Callable[[State, Scope], int]


def quantity(node: tree.Quantity) -> Number:
    match node:
        case int():
            return lambda state, scope: node
        case tree.Count(cards, None):
            find = selectors.finder(cards)
            return lambda state, scope: len(find(state, scope))
        case tree.Count(cards, attribute):
            find = selectors.finder(cards)
            read = attributes.reader(str(attribute), attributes.sight_of(cards))
            return lambda state, scope: len({read(state, c) for c in find(state, scope)} - {None})
        case tree.Total(cards, stat, printed):
            find = selectors.finder(cards)
            read = attributes.reader(stat, attributes.sight_of(cards), printed)
            return lambda state, scope: sum(read(state, card) or 0 for card in find(state, scope))
        case tree.Change():
            return lambda state, scope: scope.event.amount if scope.event else 0
        case tree.Scaled(value, times, per, plus):
            number = quantity(value)
            return lambda state, scope: number(state, scope) // per * times + plus
        case tree.Difference(left, right):
            first, second = quantity(left), quantity(right)
            return lambda state, scope: abs(first(state, scope) - second(state, scope))
        case tree.Depending(condition, then, otherwise):
            holds, yes, no = conditions.condition(condition), quantity(then), quantity(otherwise)
            return lambda state, scope: (yes if holds(state, scope) else no)(state, scope)
        case tree.X(value, name):
            return _kept(quantity(value), name)
        case _:
            assert_never(node)


def names_of_x(node: tree.Node) -> frozenset[str]:
    return frozenset(part.name for part in tree.walk(node) if isinstance(part, tree.X))


def _kept(number: Number, name: str) -> Number:
    def kept(state: State, scope: Scope) -> int:
        if name not in scope.numbers:
            scope.numbers[name] = number(state, scope)
        return scope.numbers[name]

    return kept
