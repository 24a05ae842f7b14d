"""Laying a one-shot effect out as a flat list of steps, so that a number says how far it has got.

Laying out an action also gives its `Outlook`: whether it could be done, without doing it.
"""

from collections.abc import Callable
from enum import Enum
from functools import partial
from typing import TypeVar, assert_never

from rules.hero_rush.engine.abilities import Check, Step, Test
from rules.hero_rush.engine.effects import (
    choices,
    conditions,
    grants,
    operations,
    places,
    quantities,
    questions,
    steps,
    verbs,
)
from rules.hero_rush.engine.effects.budgets import BudgetedPick
from rules.hero_rush.engine.effects.choices import Operand, Room
from rules.hero_rush.engine.records import Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import DECK
from rules.hero_rush.text import tree


class Extent(Enum):
    SOME = "any of it: what an effect that must resolve does"
    WORTHWHILE = "any of it, but what comes before an 'if you do' in full: what may be chosen"
    FULL = "all of it"


Outlook = Callable[[Extent], Check]  # gives the test for that extent
J = TypeVar("J", bound=steps.Jump)


class Layout:
    def __init__(self, clauses: grants.Clauses) -> None:
        self.steps: list[Step] = []
        self.clauses = clauses
        self._gates = 0  # how many have been given a bit
        self._registers = 0

    def action(self, node: tree.Action, gates: int = 0, is_rider: bool = False) -> Outlook:
        """`is_rider`: it is one of several steps, which a false "if" does not leave undone."""
        match node:
            case tree.Act() | tree.Put():
                return self._verb(node, gates)
            case tree.Attach() | tree.Swap():
                return self._pair(node, gates)
            case tree.Give():
                return self._give(node, gates)
            case tree.Forbid():
                forbid = grants.forbidding(node, self.clauses)
                self.steps.append(steps.Do(operations.modifying(forbid), gates))
                return lambda extent: _always
            case _ if isinstance(node, operations.ForPlayers | tree.Win):
                self.steps.append(steps.Do(operations.for_players(node), gates))
                return _drawing(node) if isinstance(node, tree.Draw) else lambda extent: _always
            case tree.MoreUses(count):
                self.steps.append(steps.Do(operations.allowing_more_uses(count), gates))
                return _if_full(_always)  # it is no reason to use an ability
            case tree.Redirect():
                targets = operations.other_targets(node)
                self.steps.append(steps.Redirect(targets, places.seats(node.chooser), gates))
                return lambda extent: lambda state, scope: bool(targets(state, scope))
            case tree.Choose(cards):
                found = _finding(self._operand(cards, _always, "choose", gates))
                return lambda extent: (
                    found(extent) if extent is Extent.FULL else _vain(found(extent))
                )
            case tree.Steps(actions):
                return self._steps(actions, gates)
            case tree.IfDone():
                return self._if_done(node, gates)
            case tree.If(condition, then, otherwise):
                return self._if(conditions.condition(condition), then, otherwise, gates, is_rider)
            case tree.AsPlayer(action=action):
                return self._if(conditions.singling_out(node), action, None, gates, is_rider)
            case tree.May():
                return self._may(node, gates)
            case tree.OneOf(options):
                return self._one_of(options, gates)
            case tree.ForEach():
                return self._for_each(node, gates)
            case _:
                assert_never(node)

    # Actions on cards

    def _verb(self, node: tree.Act | tree.Put, gates: int) -> Outlook:
        put = node if isinstance(node, tree.Put) else None
        verb = verbs.putting(put) if put else verbs.ACTS[node.verb]
        ordered = bool(put and (put.ordered or put.to.zone in ("deck_top", "deck_bottom")))
        operand = self._operand(
            node.cards, verb.suits, verb.name, gates, verb.room, ordered, verb.event
        )
        # What is chosen first is to lie uppermost, so it goes on top of a deck last.
        backwards = bool(put and put.to.zone == "deck_top" and ordered)
        chooser = places.chooser(put.chooser if put else "you")
        self.steps.append(steps.Apply(verb, operand, chooser, gates, backwards))
        return _finding(operand)

    def _pair(self, node: tree.Attach | tree.Swap, gates: int) -> Outlook:
        """Only a first card that has a second is offered, and then only a second that fits it."""
        fits: Callable[[State, Scope, int, int], bool]
        operation: Callable[[Operand, Operand], operations.Operation]
        if isinstance(node, tree.Attach):
            sides, names = (node.cards, node.host), ("attach", "host")
            fits, operation = verbs.can_attach, operations.attaching
        else:
            sides, names = (node.first, node.second), ("swap", "swap")
            fits, operation = verbs.can_swap, operations.swapping

        def has_second(state: State, scope: Scope, card: int) -> bool:
            trial = choices.scratch(scope)
            trial.bound[firsts.parts[0].register] = (card,)
            if name := getattr(sides[0], "bind", ""):
                trial.bound[name] = (card,)
            return verbs.reaches(state, scope, card) and finds_second(state, trial)

        def fits_first(state: State, scope: Scope, card: int) -> bool:
            for first in firsts.cards(state, scope):
                if fits(state, scope, first, card):
                    return verbs.reaches(state, scope, card)
            return False

        firsts = self._operand(sides[0], has_second, names[0], gates)
        seconds = self._operand(sides[1], fits_first, names[1], gates, just_one=True)
        finds_second = seconds.finding(in_full=False)
        self.steps.append(steps.Do(operation(firsts, seconds), gates))
        return _finding(firsts)

    def _give(self, node: tree.Give, gates: int) -> Outlook:
        operand = self._operand(
            node.cards, verbs.can_hold_modifiers, questions.verb_of(node), gates
        )
        borrow = next((grant for grant in node.grants if isinstance(grant, tree.Borrow)), None)
        lenders = borrow and self._operand(borrow.cards, _always, "borrow", gates)
        makers = grants.makers(node, self.clauses, lenders.cards if lenders else None)
        self.steps.append(
            steps.Do(operations.modifying(grants.giving(operand.cards, makers)), gates)
        )
        if lenders:
            return lambda extent: Operand(operand.parts + lenders.parts).finding(in_full=True)
        return _finding(operand)

    def _operand(
        self,
        cards: tree.Cards,
        suits: Test,
        verb: str,
        gates: int,
        room: Room | None = None,
        ordered: bool = False,
        event: str = "",
        just_one: bool = False,
    ) -> Operand:
        operand = Operand()
        if just_one:  # "attach it to an enemy Flank character" may leave two to choose from
            room = lambda state, scope: 1  # noqa: E731
        for part in _parts(cards):
            self._registers += 1
            earlier = [other.register for other in operand.parts]
            terms = (part, suits, f"part {self._registers}", earlier, gates)
            if isinstance(part, tree.Select) and (part.pick or room or ordered or event):
                kind = BudgetedPick if part.pick and part.pick.budget else choices.Pick
                operand.parts.append(kind(*terms, questions.VERBS[verb], room, ordered, event))
            else:
                operand.parts.append(choices.Gather(*terms))
        self.steps += operand.parts
        return operand

    # Actions made of actions

    def _steps(self, actions: tuple[tree.Action, ...], gates: int) -> Outlook:
        outlooks = [self.action(action, gates, is_rider=True) for action in actions]
        # What rests on the results of an earlier step cannot be foreseen.
        foreseeable = [
            outlook
            for number, (action, outlook) in enumerate(zip(actions, outlooks, strict=True))
            if not number
            or not any(isinstance(n, tree.Ref | tree.Affected) for n in tree.walk(action))
        ]

        return lambda extent: (
            conditions.all_of([part(extent) for part in foreseeable])
            if extent is Extent.FULL
            else conditions.any_of([part(extent) for part in outlooks])
        )

    def _if_done(self, node: tree.IfDone, gates: int) -> Outlook:
        gate = 1 << self._gates
        self._gates += 1
        first = self.action(node.first, gates | gate)
        jump = self._add(steps.Unless(holds=operations.was_done(gate)))
        self.action(node.then, gates)
        instead = self._otherwise(jump, node.otherwise, gates)

        def outlook(extent: Extent) -> Check:
            able = first(Extent.SOME if extent is Extent.SOME else Extent.FULL)
            return conditions.any_of([able, instead(extent)]) if instead else able

        return outlook

    def _otherwise(self, jump: steps.Jump, node: tree.Action | None, gates: int) -> Outlook | None:
        """End a branch that `jump` skips, and lay out what is done in its stead."""
        outlook = None
        if node:
            over = self._add(steps.Jump())
            jump.to, jump = len(self.steps), over
            outlook = self.action(node, gates)
        jump.to = len(self.steps)
        return outlook

    def _if(
        self,
        holds: Check,
        then: tree.Action,
        otherwise: tree.Action | None,
        gates: int,
        is_rider: bool,
    ) -> Outlook:
        jump: steps.Jump = self._add(
            steps.Unless(0 if is_rider or otherwise else gates, holds=holds)
        )
        yes = self.action(then, gates)
        no = self._otherwise(jump, otherwise, gates) or _if_full(_always if is_rider else _never)
        return lambda extent: _branching(holds, yes(extent), no(extent))

    def _may(self, node: tree.May, gates: int) -> Outlook:
        choosers = places.seats(node.chooser)
        offer = self._add(
            steps.Offer(gates, node=node, choosers=choosers, private=places.names_a_hand(node))
        )
        inner = self.action(node.action, gates)
        offer.to = len(self.steps)
        offer.able = inner(Extent.FULL if gates else Extent.WORTHWHILE)
        return lambda extent: offer.able

    def _one_of(self, options: tuple[tree.Action, ...], gates: int) -> Outlook:
        fork = self._add(steps.Fork(gates))
        jumps: list[steps.Jump] = [fork]
        outlooks = []
        for option in options:
            start = len(self.steps)
            outlooks.append(self.action(option, gates))
            able = outlooks[-1](Extent.WORTHWHILE)
            fork.options.append((start, able, option))
            jumps.append(self._add(steps.Jump()))
        for jump in jumps:
            jump.to = len(self.steps)
        return lambda extent: conditions.any_of([each(extent) for each in outlooks])

    def _for_each(self, node: tree.ForEach, gates: int) -> Outlook:
        operand = self._operand(node.cards, _always, "choose", gates)
        start, forgets = len(self.steps), quantities.names_of_x(node.action)
        outer = (1 << self._gates) - 1
        loop = self._add(
            steps.NextCard(operand=operand, name=node.name, forgets=forgets, outer_gates=outer)
        )
        inner = self.action(node.action, gates)
        self._add(steps.Jump()).to = start
        loop.to = len(self.steps)

        find = operand.finding(in_full=False)

        def for_any(able: Check, state: State, scope: Scope) -> bool:
            find(state, scope)
            for card in operand.cards(state, scope):
                scope.bound[node.name] = (card,)
                if able(state, choices.scratch(scope)):
                    return True
            return False

        return lambda extent: partial(for_any, inner(extent))

    def _add(self, jump: J) -> J:
        self.steps.append(jump)
        return jump


def _parts(cards: tree.Cards) -> list[tree.Cards]:
    if isinstance(cards, tree.Together):
        return [leaf for part in cards.parts for leaf in _parts(part)]
    return [cards]


def _always(*_: object) -> bool:
    return True


def _never(*_: object) -> bool:
    return False


def _if_full(check: Check) -> Outlook:
    """For what does not stand in the way of an effect, yet is none of its worth."""
    return lambda extent: check if extent is Extent.FULL else _never


def _vain(check: Check) -> Check:
    """The same for a choice, whose guess at the cards later steps still look at."""
    return lambda state, scope: check(state, scope) and False


def _branching(holds: Check, yes: Check, no: Check) -> Check:
    return lambda state, scope: (yes if holds(state, scope) else no)(state, scope)


def _finding(operand: Operand) -> Outlook:
    return lambda extent: operand.finding(in_full=extent is Extent.FULL)


def _drawing(node: tree.Draw) -> Outlook:
    seats, count = places.seats(node.side), quantities.quantity(node.count)
    return lambda extent: (
        lambda state, scope: (
            count(state, scope) > 0 and any(state.zones[DECK + seat] for seat in seats(scope))
        )
    )
