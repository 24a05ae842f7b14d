"""Words that change an instruction's number from afar: "for each", "(5 instead if ...)", X."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from rules.marvel_champions.text.building import means
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Node, Number, Value
from rules.marvel_champions.tree.harm.effects import GiveStatus
from rules.marvel_champions.tree.logic.counters import Counter, PlaceCounters
from rules.marvel_champions.tree.logic.flow import (
    Both,
    By,
    ChooseOption,
    Following,
    ForEachCard,
    Repeat,
    Where,
)
from rules.marvel_champions.tree.logic.values import AtMost, Count, Half, Product, Variable, Varying
from rules.marvel_champions.tree.nouns.cards import Choose, Described, EndOfPile
from rules.marvel_champions.tree.nouns.pronouns import Pronoun
from rules.marvel_champions.tree.piles.decks import DoneThisWay

AnyNode = TypeVar("AnyNode", bound=Node)

ONE = Number(1)
LATE = Variable("N")  # for a number that speaks of a card which the instruction has yet to choose


class NumberInstead(Node, frozen=True):
    other: Value
    condition: Condition


def resized(node: AnyNode, change: Callable[[Value], Value]) -> AnyNode | None:
    """With its own numbers changed or, failing that, those of its parts. None if it has none."""
    if isinstance(node, Where):
        if node.name != LATE.name:
            return None
        return replace(node, value=change(node.value))
    if isinstance(node, GiveStatus) and _hinders_any_one(node):
        return replace(node, target=resized(node.target, change))
    if any(isinstance(part, Value) for part in node.parts()):
        first = next(part for part in node.parts() if isinstance(part, Value))
        return node.mapped(lambda part: change(part) if part is first else part)
    if isinstance(node, EndOfPile) or (isinstance(node, Described) and node.quantity == "a"):
        return replace(node, count=change(ONE))
    if isinstance(node, Cards | Condition) or any(isinstance(p, Effect) for p in node.parts()):
        return None
    # An instruction counts only the cards that it names first, and a rule all that it changes.
    parts = list(node.parts())[: 1 if isinstance(node, Effect) else None]
    wanted = [part for part in parts if isinstance(node, Effect) or not isinstance(part, Cards)]
    changed = {id(part): found for part in wanted if (found := resized(part, change))}
    return node.mapped(lambda part: changed.get(id(part), part)) if changed else None


def _hinders_any_one(effect: GiveStatus) -> bool:
    """To stun an enemy several times over is to stun several enemies."""
    is_any = isinstance(effect.target, Described) and effect.target.quantity == "a"
    return is_any and "tough" not in effect.statuses


def has(node: Node, *kinds: type) -> bool:
    return any(isinstance(each, kinds) for each in node.walk())


def times(value: Value, count: Value, most: Value | None = None) -> Value:
    product = count if value == ONE else Product(value, count)
    return AtMost(product, most) if most else product


def _sized(effect: Effect, change: Callable[[Value], Value], looks_back: bool) -> Effect | None:
    if not looks_back or isinstance(effect, Where):
        return resized(effect, change)
    numbers: list[Value] = []

    def put_off(value: Value) -> Value:
        numbers.append(change(value))
        return LATE

    waiting = resized(effect, put_off)
    return Where(waiting, numbers[0], LATE.name) if waiting else None


@means
def scaled_by(effect: Effect, count: Value, most: Value | None = None) -> Effect | None:
    """One target and one lump sum, where the instruction has a number."""
    lump = _sized(effect, lambda value: times(value, count, most), has(count, Pronoun))
    return lump or Repeat(times(ONE, count, most), effect)


@means
def scaled_under_cap(
    effect: Effect, most: Value, count: Value, unit: Counter | None = None
) -> Effect | None:
    if isinstance(effect, PlaceCounters):
        return scaled_by(replace(effect, most=most), count)
    return scaled_by(effect, count, most)


@means
def for_every(effect: Effect, n: int, count: Value) -> Effect | None:
    return scaled_by(effect, Half(count, down=True)) if n == 2 else None


@means
def for_each_discarded(noun: Described, effect: Effect) -> Effect:
    return ForEachCard(
        replace(noun, qualifiers=(*noun.qualifiers, DoneThisWay("discarded"))), effect
    )


@means
def deeper_if(cards: EndOfPile, condition: Condition, other: Value = ONE) -> Cards:
    return replace(cards, count=Varying(cards.count or ONE, other, condition))


@means
def for_each_of(count: Value, effect: Effect) -> Effect | None:
    if isinstance(count, Count) and _speaks_of_one(effect, count.cards):
        return ForEachCard(count.cards, effect)
    if has(effect, Choose, ChooseOption):
        return Repeat(count, effect)
    return resized(effect, lambda value: times(value, count)) or Repeat(count, effect)


def _speaks_of_one(effect: Effect, cards: Cards) -> bool:
    if not isinstance(cards, Described):
        return False
    pronouns = (node for node in effect.walk() if isinstance(node, Pronoun))
    return any(not each.noun or each.noun.kinds() == cards.noun.kinds() for each in pronouns)


@means
def variation(other: Value, condition: Condition, unit: Counter | None = None) -> NumberInstead:
    return NumberInstead(other, condition)


@means
def varied(effect: Effect, by: NumberInstead) -> Effect | None:
    if isinstance(effect, Repeat):
        return None

    def vary(value: Value) -> Value:
        if isinstance(value, Product | Count):  # the other number is "for each" as well
            count = value.times if isinstance(value, Product) else value
            return Varying(value, times(by.other, count), by.condition)
        return Varying(value, by.other, by.condition)

    return _sized(effect, vary, has(by.condition, Pronoun))


@means
def capped(effect: Effect, most: Value, unit: Counter | None = None) -> Effect | None:
    if isinstance(effect, PlaceCounters) and isinstance(effect.amount, Number):
        return replace(effect, most=most)
    target = getattr(effect, "target", None)
    if isinstance(target, Described) and target.count == Variable():
        return replace(effect, target=replace(target, count=AtMost(target.count, most)))
    is_worked_out = any(isinstance(p, Value) and not isinstance(p, Number) for p in effect.parts())
    return resized(effect, lambda value: AtMost(value, most)) if is_worked_out else None


@means
def capped_value(value: Value, most: Value | None = None) -> Value:
    return AtMost(value, most) if most else value


@means
def where_x(effect: Effect, value: Value) -> Effect | None:
    """X is worked out just before the first instruction that has it."""
    if not uses_x(effect):
        return None
    if isinstance(effect, Following) and not uses_x(effect.first):
        second = where_x(effect.second, value)
        return replace(effect, second=second) if second else None
    if isinstance(effect, By):
        inner = where_x(effect.effect, value)
        return replace(effect, effect=inner) if inner else None
    if isinstance(effect, Both) and not uses_x(effect.effects[0]):
        first, *rest = effect.effects
        later = where_x(Both(tuple(rest)) if rest[1:] else rest[0], value)
        return Both((first, later)) if later else None
    return Where(effect, value)


def uses_x(node: Any) -> bool:
    """Whether it has an X that nothing in it defines."""
    if isinstance(node, Where) and node.name == "X":
        return False
    return node == Variable() or any(map(uses_x, node.parts()))


@means
def half_of_them(noun: Described, rounded: Literal["up", "down"] = "up") -> Cards:
    return replace(noun, quantity="a", count=Half(Count(noun), rounded == "down"))


@means
def where_x_and(effects: tuple[Effect, ...], value: Value) -> Effect | None:
    return where_x(Both(effects), value)
