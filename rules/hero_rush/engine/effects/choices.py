"""Settling which cards an action works on, by asking where the text leaves a choice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from rules.core import chance
from rules.core.views import Move
from rules.core.wording import Text
from rules.hero_rush.engine.abilities import DONE, Check, Pause, Step, Test
from rules.hero_rush.engine.effects import attributes, places, quantities, questions, selectors
from rules.hero_rush.engine.records import Frame, Scope
from rules.hero_rush.engine.state import State
from rules.hero_rush.engine.zones import HAND, SEATS
from rules.hero_rush.text import tree

Room = Callable[[State, Scope], int]
_ALL: Final = tree.Pick(count=None)


@dataclass(eq=False)
class Gather(Step):
    """Note under `register` all the cards that a part of the text names and the action suits."""

    cards: tree.Cards
    suits: Test
    register: str
    earlier: Sequence[str]  # the registers of the parts before it, whose cards it leaves alone
    gates: int
    speaks = False

    def __post_init__(self) -> None:
        self.find = selectors.finder(self.cards)
        self.named = self._others if self.earlier else self.find

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        if not self.foresee(state, frame)[1]:
            frame.failed |= self.gates
        return None

    def foresee(self, state: State, scope: Scope) -> tuple[bool, bool]:
        """Whether there is any card for it, and whether there are all that the text asks for."""
        cards: tuple[int, ...] = ()
        for card in (named := self.named(state, scope)):
            if self.suits(state, scope, card):
                cards += (card,)
        scope.bound[self.register] = cards
        return (True, len(cards) == len(named)) if cards else (False, False)

    def _suited(self, state: State, scope: Scope, cards: Sequence[int]) -> list[int]:
        suits, suited = self.suits, []
        for card in cards:
            if suits(state, scope, card):
                suited.append(card)
        return suited

    def _others(self, state: State, scope: Scope) -> Sequence[int]:
        cards = self.find(state, scope)
        for register in self.earlier:
            cards = [card for card in cards if card not in scope.bound[register]]
        return cards


@dataclass(eq=False)
class Pick(Gather):
    """The same for cards that are chosen, one at a time.

    A part that names all of some cards is chosen too when their order matters, or when there
    may be room for only some.
    """

    doing: Text
    room: Room | None
    ordered: bool  # the cards will lie in the order of choosing
    event: str  # the kind that each raises, so that the order matters if one of them watches for it
    speaks = True

    def __post_init__(self) -> None:
        super().__post_init__()
        select = self.cards
        assert isinstance(select, tree.Select)
        self.bind = select.bind
        self.pick = pick = select.pick or _ALL
        self.may_stop = pick.up_to or (select.pick is not None and pick.count is None)
        self.count = None if pick.count is None else quantities.quantity(pick.count)
        self.chooser = places.chooser(pick.chooser)
        attribute = pick.same or pick.different
        self.read = attribute and attributes.reader(attribute, attributes.sight_of(select))
        self.is_tied = bool(attribute or pick.per_side)  # each choice narrows the next
        area = select.source.places if isinstance(select.source, tree.Area) else ()
        self.searches_deck = any(place.zone == "deck" for place in area)
        self.may_be_in_hand = not area or any(place.zone in ("hand", "anywhere") for place in area)
        self.from_deck_end = any(place.zone in ("deck_top", "deck_bottom") for place in area)
        # Most picks are of any one card, and looking ahead for those is worth a short cut.
        self.is_simple = pick.count == 1 and not (self.is_tied or self.from_deck_end or self.room)

    def run(self, state: State, frame: Frame) -> Sequence[Move] | None:
        if self.is_simple and frame.picked:
            self._finish(frame, 1)
            return None
        named, count, most = self._terms(state, frame)
        cards = self._suited(state, frame, named)
        while len(frame.picked) < most and (left := self._left(state, cards, frame.picked, count)):
            chooser = self.chooser(state, frame, left[0])
            if self.pick.chooser == "own":
                left = [card for card in left if state.where[card] & 1 == chooser]
            if self.pick.random or (self.may_be_in_hand and _is_blind(state, chooser, left)):
                number, state.seed = chance.roll(state.seed, len(left))
                frame.picked += (left[number],)
            elif self._is_forced(state, chooser, left, most - len(frame.picked)):
                frame.picked += (left[0],)
            else:
                state.to_act = chooser
                if self.searches_deck:  # which shows the cards, but not their order
                    left.sort(key=lambda card: (state.keys[card], card))
                    state.show(chooser, left)
                moves: list[Move] = [("choose", state.handle(chooser, card)) for card in left]
                return Pause([*moves, DONE] if self.may_stop else moves)
        self._finish(frame, count)
        return None

    def hear(self, state: State, frame: Frame, move: Move) -> None:
        if move == DONE:
            self._finish(frame, 0)
            frame.step += 1
        else:
            frame.picked += (state.behind(int(move[1])),)

    def question(self, state: State, frame: Frame) -> Text:
        named, _, most = self._terms(state, frame)
        most, so_far = min(most, len(self._suited(state, frame, named))), len(frame.picked)
        if self.may_stop:
            text = questions.CHOOSE_UP_TO.format(doing=self.doing, count=most - so_far)
        else:
            wording = questions.CHOOSE_MORE if most > 1 else questions.CHOOSE
            text = wording.format(doing=self.doing, number=so_far + 1, count=most)
        is_stacking = self.ordered and most > 1 and not self.pick.per_side
        return questions.IN_ORDER.format(question=text) if is_stacking else text

    def foresee(self, state: State, scope: Scope) -> tuple[bool, bool]:
        if self.is_simple:
            for card in self.named(state, scope):
                if self.suits(state, scope, card):
                    scope.bound[self.register] = (card,)
                    return True, True
            scope.bound[self.register] = ()
            return False, False
        named, count, most = self._terms(state, scope)
        picked: tuple[int, ...] = ()
        if self.is_tied:
            picked = self._fill(state, self._suited(state, scope, named), picked, count)[:most]
        else:
            for card in named:
                if len(picked) >= most:
                    break
                if self.suits(state, scope, card):
                    picked += (card,)
        scope.bound[self.register] = picked
        return bool(picked), self._is_enough(picked, count)

    def _terms(self, state: State, scope: Scope) -> tuple[Sequence[int], int, int]:
        """The cards named, how many the text asks for, and how many of those there is room for."""
        named = self.named(state, scope)
        if self.is_simple:
            return named, 1, 1
        each = len(named) if self.count is None else max(self.count(state, scope), 0)
        if self.from_deck_end:
            named = _first_of_each_side(state, named, each) if self.pick.per_side else named[:each]
        count = each * len(SEATS) if self.pick.per_side else each
        most = min(count, self.room(state, scope)) if self.room else count
        return named, count, most

    def _left(
        self, state: State, cards: list[int], picked: tuple[int, ...], count: int
    ) -> list[int]:
        """The candidates that can go with those picked so far."""
        left = [card for card in cards if card not in picked] if picked else cards
        return self._fitting(state, left, cards, picked, count) if self.is_tied else left

    def _fitting(
        self, state: State, left: list[int], cards: list[int], picked: tuple[int, ...], count: int
    ) -> list[int]:
        if self.pick.per_side:
            sides = [state.where[card] & 1 for card in picked]
            left = [c for c in left if sides.count(state.where[c] & 1) < count // len(SEATS)]
        if not (read := self.read):
            return left
        values = {read(state, card) for card in picked}
        if self.pick.different:
            return [card for card in left if read(state, card) not in values]
        if picked:
            return [card for card in left if read(state, card) in values]
        if self.may_stop:
            return left
        return [card for card in left if len(self._fill(state, cards, (card,), count)) == count]

    def _fill(
        self, state: State, cards: list[int], picked: tuple[int, ...], count: int
    ) -> tuple[int, ...]:
        """One way to carry a choice on as far as it goes."""
        while len(picked) < count and (left := self._left(state, cards, picked, count)):
            picked += (left[0],)
        return picked

    def _is_forced(self, state: State, chooser: int, left: list[int], room: int) -> bool:
        if self.from_deck_end:
            return True
        is_in_hand = state.where[left[0]] == HAND + chooser
        if self.may_stop or (is_in_hand and state.has_secrets(chooser)):
            return False
        if len(left) == 1:
            return True
        if len(left) > room or self.ordered or self.is_tied:
            return False
        watchers = state.index.listeners.get(self.event, {}).get(None, ())
        return not any(card in left for card, _, _ in watchers)

    def _is_enough(self, picked: tuple[int, ...], count: int) -> bool:
        return bool(picked) and (self.may_stop or len(picked) == count)

    def _finish(self, frame: Frame, count: int) -> None:
        picked, frame.picked = frame.picked, ()
        frame.bound[self.register] = picked
        if self.bind:
            frame.bound[self.bind] = picked
        if not self._is_enough(picked, count):
            frame.failed |= self.gates


@dataclass
class Operand:
    """The cards of one action, in parts that are settled in order."""

    parts: list[Gather] = field(default_factory=list)

    def cards(self, state: State, scope: Scope) -> Sequence[int]:
        if len(self.parts) == 1:
            return scope.bound[self.parts[0].register]
        return [card for part in self.parts for card in scope.bound.get(part.register, ())]

    def finding(self, in_full: bool) -> Check:
        """Its test leaves a guess at the choices in the scope, which must be a scratch one."""
        first, *rest = looks = [part.foresee for part in self.parts]
        if not rest:
            return lambda state, scope: first(state, scope)[in_full]
        combine = all if in_full else any
        return lambda state, scope: combine([look(state, scope)[in_full] for look in looks])


def scratch(scope: Scope) -> Scope:
    """A copy in which to look ahead."""
    return Scope(
        scope.source, scope.seat, scope.event, {**scope.bound}, {**scope.numbers}, scope.gone
    )


def _first_of_each_side(state: State, cards: Sequence[int], count: int) -> list[int]:
    by_side = ([card for card in cards if state.where[card] & 1 == seat] for seat in SEATS)
    return [card for side in by_side for card in side[:count]]


def _is_blind(state: State, chooser: int, cards: list[int]) -> bool:
    """Choosing from a hand that one cannot see is choosing at random."""
    theirs = state.zones[HAND + 1 - chooser]
    return not all(state.sees(chooser, card) for card in set(cards).intersection(theirs))
