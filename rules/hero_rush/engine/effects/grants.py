"""The modifiers that an effect makes, and continuous abilities, which do nothing else."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, assert_never

from rules.hero_rush.engine import flags, values
from rules.hero_rush.engine.abilities import Check, ClauseTest, Emitter
from rules.hero_rush.engine.effects import (
    conditions,
    events,
    filters,
    places,
    quantities,
    selectors,
)
from rules.hero_rush.engine.records import FACE_DOWN, NOBODY, Clause, Modifier, Scope, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import PLACE_OF
from rules.hero_rush.text import tree

# Adds to a list the modifiers for some cards.
Maker = Callable[[State, Scope, Sequence[int], list[Modifier]], None]
ClauseMaker = Callable[[Scope], Clause]


@dataclass
class Clauses:
    """The tests that one ability's modifiers refer to. A saved modifier has only the name."""

    ability: str
    tests: dict[str, ClauseTest] = field(default_factory=dict)

    def add(self, node: tree.Node, test: Callable[..., bool]) -> ClauseMaker:
        name = f"{self.ability}/{len(self.tests) + 1}"
        self.tests[name] = ClauseTest(type(node), test)
        used = [part.name for part in tree.walk(node) if isinstance(part, tree.Ref)]
        return lambda scope: Clause(name, {key: scope.bound.get(key, ()) for key in used})


def makers(
    node: tree.Give, clauses: Clauses, lenders: selectors.Finder | None = None
) -> list[Maker]:
    """`lenders` finds the cards that were chosen for a Borrow."""
    lasting = node.duration == "lasting"
    made = []
    for grant in node.grants:
        if isinstance(grant, tree.Borrow):
            made.append(_borrowing(lenders or selectors.finder(grant.cards), lasting))
        else:
            made += [_maker(*parts, lasting=lasting) for parts in _parts(grant, clauses)]
    return made


def forbidding(node: tree.Forbid, clauses: Clauses) -> Emitter:
    seats, lasting = places.seats(node.side), node.duration == "lasting"
    covering = clauses.add(node, filters.among(node.cards)) if node.cards else None

    def forbid(state: State, scope: Scope, modifiers: list[Modifier]) -> None:
        clause = covering(scope) if covering else None
        for seat in seats(scope):
            modifiers.append(
                Modifier(NOBODY, node.what, "", seat, scope.source, scope.seat, clause, lasting)
            )

    return forbid


def emitter(node: tree.Action, clauses: Clauses) -> Emitter:
    """A continuous ability's body: it lists what the ability gives just now."""
    match node:
        case tree.Give():
            return giving(selectors.finder(node.cards), makers(node, clauses))
        case tree.Forbid():
            return forbidding(node, clauses)
        case tree.Steps(actions):
            return _each([emitter(action, clauses) for action in actions])
        case tree.If(condition, then, otherwise):
            holds, yes = conditions.condition(condition), emitter(then, clauses)
            if not otherwise:
                return _only_if(holds, yes)
            no = emitter(otherwise, clauses)
            return lambda state, scope, out: (yes if holds(state, scope) else no)(state, scope, out)
        case tree.AsPlayer(action=action):
            return _only_if(conditions.singling_out(node), emitter(action, clauses))
        case tree.ForEach(cards, name, action):
            return _for_each(selectors.finder(cards), name, emitter(action, clauses))
    raise ValueError(f"{type(node).__name__} cannot be continuous")


def giving(find: selectors.Finder, makers: list[Maker]) -> Emitter:
    def give(state: State, scope: Scope, modifiers: list[Modifier]) -> None:
        if cards := find(state, scope):
            for make in makers:
                make(state, scope, cards, modifiers)

    return give


def _only_if(holds: Check, emit: Emitter) -> Emitter:
    return lambda state, scope, out: emit(state, scope, out) if holds(state, scope) else None


def _each(emitters: list[Emitter]) -> Emitter:
    def each(state: State, scope: Scope, modifiers: list[Modifier]) -> None:
        for emit in emitters:
            emit(state, scope, modifiers)

    return each


def _for_each(find: selectors.Finder, name: str, emit: Emitter) -> Emitter:
    def for_each(state: State, scope: Scope, modifiers: list[Modifier]) -> None:
        numbers = scope.numbers
        for card in find(state, scope):
            scope.bound[name], scope.numbers = (card,), {**numbers}
            emit(state, scope, modifiers)

    return for_each


def _parts(
    grant: tree.Grant, clauses: Clauses
) -> Iterator[tuple[str, str, tree.Quantity, ClauseMaker | None]]:
    """The `how`, `stat`, `value` and `clause` of each modifier that a grant comes to."""
    match grant:
        case tree.Add(stat, amount):
            yield "add", stat, amount, None
        case tree.Become(stat, value):
            yield "set", stat, value, None
        case tree.Gain(keyword):
            yield "gain", "", flags.KEYWORDS[keyword], None
        case tree.Cannot(what):
            yield "gain", "", flags.BANS[what], None
        case tree.Lose(lost):
            yield "lose", "", flags.KEYWORDS[lost] if lost else flags.ALL_EFFECTS, None
        case tree.SecondAttack(only):
            yield "second_attack", "", 0, clauses.add(only, _attackable(only)) if only else None
        case tree.AttackOnly():
            yield "attack_only", "", 0, clauses.add(grant, _attackable(grant))
        case tree.Stays(causes, verb):
            covering = clauses.add(grant, events.caused_by(causes)) if causes else None
            yield "stays", "" if verb == "retreat" else verb, 0, covering
        case tree.Immune(to):
            yield "immune", "", 0, clauses.add(grant, events.caused_by([to]))
        case tree.Distance(cards, value):
            yield "distance", "", value, clauses.add(grant, filters.among(cards))
        case tree.Rescale(stat, up, times, plus):
            change = (values.RISES if up else values.FALLS)[stat]
            yield "resize", change, plus, None
            yield "multiply", change, times, None
        case tree.Borrow():
            pass
        case _:
            assert_never(grant)


def _maker(
    how: Any, stat: str, value: tree.Quantity, covering: ClauseMaker | None, lasting: bool
) -> Maker:
    number = quantities.quantity(value)

    def make(state: State, scope: Scope, cards: Sequence[int], modifiers: list[Modifier]) -> None:
        amount = value if isinstance(value, int) else number(state, scope)
        if amount or how != "add":
            clause = covering(scope) if covering else None
            for card in cards:
                if state.form[card] != FACE_DOWN:
                    modifiers.append(
                        Modifier(card, how, stat, amount, scope.source, scope.seat, clause, lasting)
                    )

    return make


def _borrowing(lenders: selectors.Finder, lasting: bool) -> Maker:
    def make(state: State, scope: Scope, cards: Sequence[int], modifiers: list[Modifier]) -> None:
        modifiers += [
            Modifier(card, "borrow", state.keys[lender], 0, scope.source, scope.seat, None, lasting)
            for card in cards
            for lender in lenders(state, scope)
            if state.form[lender] != FACE_DOWN
        ]

    return make


def _attackable(only: tree.AttackOnly) -> Callable[[State, Scope, Target], bool]:
    among = filters.among(only.cards) if only.cards else None
    openings = places.places(only.openings)

    def attackable(state: State, scope: Scope, target: Target) -> bool:
        if isinstance(target, str):
            return PLACE_OF[target] in openings(scope)
        return among is not None and among(state, scope, target)

    return attackable
