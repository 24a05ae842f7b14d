"""Choosing cards whose values must add up: "any number with a total Lv of 6 or less"."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core import chance
from rules.core.views import Move
from rules.core.wording import Text
from rules.hero_rush.engine import wording
from rules.hero_rush.engine.abilities import DONE
from rules.hero_rush.engine.effects import attributes, quantities, questions
from rules.hero_rush.engine.effects.choices import Pick
from rules.hero_rush.engine.records import Frame, Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.terms import BOUNDS
from rules.hero_rush.text import tree


@dataclass(eq=False)
class BudgetedPick(Pick):
    """Offers only the cards with which the sum can still be met, so nobody is left stuck."""

    def __post_init__(self) -> None:
        super().__post_init__()
        assert self.pick.budget
        self.budget = budget = self.pick.budget
        self.value = attributes.reader(budget.stat, attributes.sight_of(self.cards), budget.printed)
        self.wanted = quantities.quantity(budget.value)
        self.compare = tree.OPERATORS[budget.op]

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        while left := self._next(state, frame, frame.picked):
            if not self.pick.random:
                state.to_act = chooser = self.chooser(state, frame, left[0])
                moves: list[Move] = [("choose", state.handle(chooser, card)) for card in left]
                may_stop = self.may_stop and (not frame.picked or self._is_met(state, frame))
                return [*moves, DONE] if may_stop else moves
            number, state.seed = chance.roll(state.seed, len(left))
            frame.picked += (left[number],)
        self._finish(frame, len(frame.picked))
        return None

    def question(self, state: State, frame: Frame) -> Text:
        return questions.CHOOSE_TO_SUM.format(
            doing=self.doing,
            stat=wording.STATS[self.budget.stat],
            so_far=self._sum(state, frame.picked),
            goal=BOUNDS[self.budget.op].format(number=self.wanted(state, frame)),
        )

    def foresee(self, state: State, scope: Scope) -> tuple[bool, bool]:
        first = scope.bound[self.register] = tuple(self._next(state, scope, ())[:1])
        return bool(first), bool(first)

    def _sum(self, state: State, cards: Sequence[int]) -> int:
        return sum(self.value(state, card) for card in cards)

    def _is_met(self, state: State, frame: Frame) -> bool:
        return self.compare(self._sum(state, frame.picked), self.wanted(state, frame))

    def _next(self, state: State, scope: Scope, picked: tuple[int, ...]) -> list[int]:
        named, count, most = self._terms(state, scope)
        values = {
            card: value
            for card in self._suited(state, scope, named)
            if card not in picked and (value := self.value(state, card)) is not None
        }
        so_far, wanted = self._sum(state, picked), self.wanted(state, scope)

        def can_follow(value: int) -> bool:
            others = [*values.values()]
            others.remove(value)
            ways = {(len(picked) + 1, so_far + value)}  # (how many cards, their sum)
            for other in others:
                ways |= {(size + 1, total + other) for size, total in ways if size < most}
            return any(
                self.compare(total, wanted) and (self.may_stop or size == count)
                for size, total in ways
            )

        if len(picked) >= most:
            return []
        usable = set(filter(can_follow, set(values.values())))
        return [card for card, value in values.items() if value in usable]
