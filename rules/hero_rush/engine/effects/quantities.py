"""Numbers that depend on the state."""

from collections import Counter
from collections.abc import Callable
from typing import Any, assert_never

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
            values = _values(cards, str(attribute))
            return lambda state, scope: len(set(values(state, scope)))
        case tree.Total(cards, stat, printed):
            values = _values(cards, stat, printed)
            return lambda state, scope: sum(values(state, scope))
        case tree.Peak(cards, stat, highest, printed):
            values, best = _values(cards, stat, printed), max if highest else min
            return lambda state, scope: best(values(state, scope), default=0)
        case tree.LargestGroup(cards, shared, printed):
            values = _values(cards, shared, printed)
            return lambda state, scope: max(Counter(values(state, scope)).values(), default=0)
        case tree.Sum(left, right, minus):
            first, second, sign = quantity(left), quantity(right), -1 if minus else 1
            return lambda state, scope: max(first(state, scope) + sign * second(state, scope), 0)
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


def _values(
    cards: tree.Cards, attribute: str, printed: bool = False
) -> Callable[[State, Scope], list[Any]]:
    """An attribute of each of the cards that is not blank."""
    find = selectors.finder(cards)
    read = attributes.reader(attribute, attributes.sight_of(cards), printed)
    return lambda state, scope: [
        value for card in find(state, scope) if (value := read(state, card)) is not None
    ]


def _kept(number: Number, name: str) -> Number:
    def kept(state: State, scope: Scope) -> int:
        if name not in scope.numbers:
            scope.numbers[name] = number(state, scope)
        return scope.numbers[name]

    return kept
