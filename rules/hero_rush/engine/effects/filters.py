"""Tests of one card."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Final, TypeVar, assert_never

from rules.hero_rush.engine import flags
from rules.hero_rush.engine.abilities import Test
from rules.hero_rush.engine.effects import attributes, places, quantities, selectors
from rules.hero_rush.engine.effects.attributes import Sight
from rules.hero_rush.engine.records import Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.text import tree

T = TypeVar("T")  # a card or an event
TestOf = Callable[[State, Scope, T], bool]
OfTheFace = tree.StatIs | tree.StatParity | tree.Has | tree.HasAbility | tree.Matches | tree.Extreme

_STATES: Final[dict[str, Test]] = {
    "attacking": lambda state, scope, card: card == state.attacker,
    "targeted": lambda state, scope, card: card == state.target,
    "foe": lambda state, scope, card: {scope.source, card} == {state.attacker, state.target},
    "prey": lambda state, scope, card: (scope.source, card) == (state.attacker, state.target),
    "victor": lambda state, scope, card: _is_victor(scope, card),
    "wounded": lambda state, scope, card: state.is_wounded(card),
    "has_attacked": lambda state, scope, card: state.history[card] & flags.ATTACKED > 0,
    "was_attacked": lambda state, scope, card: state.history[card] & flags.WAS_ATTACKED > 0,
    "has_entered": lambda state, scope, card: state.history[card] & flags.ENTERED > 0,
    "has_base_moved": lambda state, scope, card: state.history[card] & flags.BASE_MOVED > 0,
    "has_moved": lambda state, scope, card: state.history[card] & flags.MOVED > 0,
}
# A keyword counts as an ability of its kind.
_KEYWORDS_BY_KIND: Final = {
    None: flags.ANY_KEYWORD,
    "continuous": flags.ANY_KEYWORD & ~flags.INTERCEPT,
    "activate": flags.INTERCEPT,
    "response_activate": flags.INTERCEPT,
    "trigger": 0,
}


def all_of(nodes: Sequence[tree.Filter], sight: Sight) -> Test:
    return every([_test(node, sight) for node in nodes])


def every(tests: Sequence[TestOf[T]]) -> TestOf[T]:
    first, *others = tests or [lambda state, scope, it: True]
    if not others:
        return first
    rest = every(others)
    return lambda state, scope, it: first(state, scope, it) and rest(state, scope, it)


def some(tests: Sequence[TestOf[T]]) -> TestOf[T]:
    first, *others = tests or [lambda state, scope, it: False]
    if not others:
        return first
    rest = some(others)
    return lambda state, scope, it: first(state, scope, it) or rest(state, scope, it)


def among(cards: tree.Cards) -> Test:
    if cards == tree.This():
        return lambda state, scope, card: card == scope.source
    find = selectors.finder(cards)
    return lambda state, scope, card: card in find(state, scope)


def _test(node: tree.Filter, sight: Sight) -> Test:
    match node:
        case _ if isinstance(node, OfTheFace):
            test = _face_test(node, Sight.OPEN if sight is Sight.PARTIAL else sight)
            if sight is not Sight.PARTIAL:
                return test
            return lambda state, scope, card: (
                not attributes.is_blank(state, card) and test(state, scope, card)
            )
        case tree.Carries(op, count, filters, distinct):
            compare, wanted = tree.OPERATORS[op], quantities.quantity(count)
            counts = all_of(filters, Sight.OPEN)
            key = attributes.reader(distinct, Sight.OPEN) if distinct else lambda state, card: card
            return lambda state, scope, card: compare(
                len(
                    {key(state, c) for c in state.attached.get(card, ()) if counts(state, scope, c)}
                ),
                wanted(state, scope),
            )
        case tree.Among(cards):
            return among(cards)
        case tree.State(name):
            return _STATES[name]
        case tree.Located(place):
            look_up = places.places([place])
            return lambda state, scope, card: state.where[card] in look_up(scope)
        case tree.OwnedBy(side):
            owners = places.seats(side)
            return lambda state, scope, card: state.owner[card] in owners(scope)
        case tree.IsA(noun):
            return lambda state, scope, card: attributes.is_a(state, card, noun, sight)
        case tree.Unless(filters):
            passes = all_of(filters, sight)
            return lambda state, scope, card: not passes(state, scope, card)
        case tree.AnyOf(options):
            return some([all_of(option, sight) for option in options])
        case _:
            assert_never(node)


def _face_test(node: OfTheFace, sight: Sight) -> Test:
    """A test of what is printed on a card, or has become of it."""
    match node:
        case tree.StatIs(stat, op, value, printed):
            read, compare = attributes.reader(stat, sight, printed), tree.OPERATORS[op]
            if isinstance(value, int) and sight is Sight.OPEN and not printed:
                current = attrgetter(stat)
                return lambda state, scope, card: compare(current(state)[card], value)
            if isinstance(value, int):
                return lambda state, scope, card: compare(read(state, card), value)
            bound = quantities.quantity(value)
            return lambda state, scope, card: compare(read(state, card), bound(state, scope))
        case tree.StatParity(stat, odd, printed):
            read = attributes.reader(stat, sight, printed)
            return lambda state, scope, card: read(state, card) % 2 == odd
        case tree.Has(what, word):
            return _has(what, word)
        case tree.HasAbility(kind):
            return lambda state, scope, card: _has_ability(state, card, kind)
        case tree.Matches(attribute, cards, same, printed):
            read, find = attributes.reader(attribute, sight, printed), selectors.finder(cards)
            read_other = attributes.reader(attribute, attributes.sight_of(cards), printed)

            def matches(state: State, scope: Scope, card: int) -> bool:
                others = {read_other(state, other) for other in find(state, scope)} - {None}
                return bool(others) and (read(state, card) in others) == same

            return matches
        case tree.Extreme(stat, highest, printed):
            # Outside a selection, a card is measured against its own side's battle zone.
            read = attributes.reader(stat, sight, printed)
            beats = tree.OPERATORS[">" if highest else "<"]
            return lambda state, scope, card: (
                not any(
                    beats(read(state, other), read(state, card))
                    for other in state.fighters(state.where[card] & 1)
                )
            )


def _has(what: str, word: str) -> Test:
    if what == "keyword":
        flag = flags.KEYWORDS[word]
        return lambda state, scope, card: state.flags[card] & flag > 0
    if what == "color":
        return lambda state, scope, card: state.definitions[card].color == word
    if what == "name":
        return lambda state, scope, card: word in state.definitions[card].name
    return lambda state, scope, card: word in state.definitions[card].traits


def _has_ability(state: State, card: int, kind: tree.AbilityKind | None) -> bool:
    if state.flags[card] & _KEYWORDS_BY_KIND[kind]:
        return True
    if state.flags[card] & flags.SILENCED:
        return False
    kinds = {ability.kind for ability in state.index.abilities.get(card, ())}
    kinds |= state.definitions[card].manual_kinds
    return any(own.endswith(kind or "") for own in kinds)


def _is_victor(scope: Scope, card: int) -> bool:
    event = scope.event
    return (
        event is not None and card == event.cause.source and not event.cause.kinds & flags.BY_EFFECT
    )
