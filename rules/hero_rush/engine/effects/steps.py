"""The instructions of a one-shot effect, besides those that choose its cards.

`gates` has a bit for each "if you do" that depends on a step, to set if the step falls short.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from rules.core.views import Move
from rules.core.wording import Text
from rules.hero_rush.engine import battle, checks, wording
from rules.hero_rush.engine.abilities import Check, Pause, Step
from rules.hero_rush.engine.effects import questions
from rules.hero_rush.engine.effects.choices import Operand, scratch
from rules.hero_rush.engine.effects.places import Chooser, Lookup
from rules.hero_rush.engine.effects.verbs import Verb
from rules.hero_rush.engine.records import ATTACHMENT, Frame, Scope, Target
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.summoning import PLACINGS
from rules.hero_rush.engine.zones import PLACE_OF
from rules.hero_rush.text import tree

YES: Final[Move] = ("yes",)
NO: Final[Move] = ("no",)


@dataclass(eq=False)
class Jump(Step):
    """Go on at step `to`."""

    gates: int = 0
    to: int = field(default=0, init=False)
    speaks = False

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        frame.failed |= self.gates
        frame.step = self.to - 1
        return None


@dataclass(eq=False, kw_only=True)
class Unless(Jump):
    holds: Callable[[State, Frame], bool]

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        return None if self.holds(state, frame) else super().run(state, frame)


@dataclass(eq=False, kw_only=True)
class Offer(Jump):
    """Ask about a "may" that is worth asking about, and jump unless it is accepted."""

    node: tree.May
    choosers: Lookup
    private: bool  # whether it can be done depends on what a hand holds
    able: Check = field(init=False)

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        chooser = state.to_act = self.choosers(frame)[0]
        if self.able(state, scratch(frame)):
            return [YES, NO]
        if self.private and state.has_secrets(chooser):
            return Pause([NO])
        return super().run(state, frame)

    def hear(self, state: State, frame: Frame, move: Move) -> None:
        if move == NO:
            super().run(state, frame)
        frame.step += 1

    def question(self, state: State, frame: Frame) -> Text:
        ability = state.ability(frame.ability)
        if frame.begun or self.node.chooser != "you":
            return questions.offer(ability.tree, self.node)
        return questions.USE_ABILITY.format(wording=ability.wording)


@dataclass(eq=False)
class Fork(Jump):
    """Go to the start of a chosen option, or jump if none can be done."""

    options: list[tuple[int, Check, tree.Action]] = field(default_factory=list)

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        state.to_act = frame.seat
        moves: list[Move] = [
            ("option", str(number))
            for number, (_, able, _) in enumerate(self.options, 1)
            if able(state, scratch(frame))
        ]
        return moves or super().run(state, frame)

    def hear(self, state: State, frame: Frame, move: Move) -> None:
        frame.step = self.options[int(move[1]) - 1][0]

    def question(self, state: State, frame: Frame) -> Text:
        return questions.WHICH_OPTION.format(wording=state.ability(frame.ability).wording)

    def answer(self, state: State, frame: Frame, move: Move) -> Text:
        number = int(move[1])
        action = self.options[number - 1][2]
        return questions.option(state.ability(frame.ability).tree, number, action)


@dataclass(eq=False, kw_only=True)
class NextCard(Jump):
    """Bind the next of some cards and start afresh for it, or jump when none is left."""

    operand: Operand
    name: str
    forgets: frozenset[str]  # the names of X
    outer_gates: int

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        for part in self.operand.parts:
            if cards := frame.bound[part.register]:
                frame.bound[self.name], frame.bound[part.register] = cards[:1], cards[1:]
                frame.numbers = {k: v for k, v in frame.numbers.items() if k not in self.forgets}
                frame.failed &= self.outer_gates
                return None
        return super().run(state, frame)


@dataclass(eq=False)
class Do(Step):
    """Something that needs no further choice. `operation` says whether it was done in full."""

    operation: Callable[[State, Frame], bool]
    gates: int
    alters = True

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        if not self.operation(state, frame):
            frame.failed |= self.gates
        return None


@dataclass(eq=False)
class Apply(Step):
    """Do a verb to each card in turn, asking for a place where there are several."""

    verb: Verb
    operand: Operand
    chooser: Chooser
    gates: int
    backwards: bool = False
    alters = True

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        if not frame.queue:
            cards = self.operand.cards(state, frame)[:: -1 if self.backwards else 1]
            if cards[1:]:  # attachments go first, or they would have followed their host by then
                cards = sorted(cards, key=lambda card: state.form[card] != ATTACHMENT)
            frame.queue = tuple(cards)
        while frame.queue:
            card = frame.queue[0]
            if not self.verb.suits(state, frame, card):
                frame.failed |= self.gates
                frame.queue = frame.queue[1:]
            elif len(places := self.verb.destinations(state, frame, card)) == 1:
                self._do(state, frame, places[0])
            else:
                state.to_act = self.chooser(state, frame, card)
                return [PLACINGS[place] for place in places]
        return None

    def hear(self, state: State, frame: Frame, move: Move) -> None:
        self._do(state, frame, PLACE_OF[str(move[1])])
        if not frame.queue:
            frame.step += 1

    def question(self, state: State, frame: Frame) -> Text:
        card = frame.queue[0]
        name = wording.name_for(state, self.chooser(state, frame, card), card)
        return questions.WHERE.format(card=name)

    def _do(self, state: State, frame: Frame, place: int) -> None:
        card, frame.queue = frame.queue[0], frame.queue[1:]
        self.verb.do(state, frame, card, place)
        frame.note(self.verb.name, card)
        if frame.queue and state.changed:
            # The rules look at the game after each card, and may take one of the rest away.
            places = [(card, state.where[card]) for card in frame.queue]
            checks.settle(state)
            frame.queue = tuple(card for card, place in places if state.where[card] == place)


@dataclass(eq=False)
class Redirect(Step):
    targets: Callable[[State, Scope], list[Target]]
    choosers: Lookup
    gates: int
    alters = True

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        state.to_act = self.choosers(frame)[0]
        moves: list[Move] = [("target", target) for target in self.targets(state, frame)]
        if not moves:
            frame.failed |= self.gates
        return moves or None

    def hear(self, state: State, frame: Frame, move: Move) -> None:
        battle.aim(state, move[1])
        frame.step += 1

    def question(self, state: State, frame: Frame) -> Text:
        return questions.NEW_TARGET
