"""The seven phases of a turn."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, ClassVar, Final

from rules.core.agenda import Task
from rules.core.effects import views
from rules.core.effects.questions import DiscardCards, EffectQuestion
from rules.core.effects.state import ATTACKED, BYPASSING, NOBODY, Event
from rules.core.effects.wording import END_TURN, TURN
from rules.core.views import Choice, Move, Prompt
from rules.realms.engine import actions, mana, wording
from rules.realms.engine.match import RealmsMatch
from rules.realms.engine.zones import HEROES
from rules.realms.terms import MANA

NEXT: Move = ("next",)
END: Move = ("end",)
SUBMIT: Move = ("submit",)

FOLLOWING: Final = dict(pairwise(wording.PHASES))
WITH_ACTIONS: Final = ("main1", "combat", "main2")


class Enter(Task, frozen=True):
    phase: str

    def run(self, match: RealmsMatch) -> None:
        state, seat = match.state, match.state.active
        state.phase, state.responses = self.phase, 0
        if self.phase == "beginning":
            _begin(match, seat)
        elif self.phase == "draw":
            if match.turn > 1:
                match.draw(seat)
            match.push(Enter("main1"))
        else:
            match.push(Submit(seat) if self.phase == "submitting" else Act(seat))


def _begin(match: RealmsMatch, seat: int) -> None:
    state = match.state
    state.expire("round", seat=seat)
    if state.counters[seat]["goldfish"] and not state.counters[1 - seat]["goldfish"]:
        _hand_over(match)
        return
    match.say(TURN, seat, kind="turn", turn=match.turn)
    state.counters[seat]["moves"] = state.counters[seat]["moves_per_turn"]
    for card in state.zones[MANA][seat]:
        state.flags[card] = 0
    match.push(Act(seat))
    match.announce(Event("turn-start", NOBODY, seat))


def _hand_over(match: RealmsMatch) -> None:
    match.state.active = 1 - match.state.active
    match.turn += 1
    match.push(Enter("beginning"))


class Act(EffectQuestion, frozen=True):
    """What to do in this phase. One in which nothing can be done passes by itself."""

    by_hand: bool = False  # a manual card has just been played, and is still to be carried out

    between_actions: ClassVar[bool] = True

    def offer(self, match: RealmsMatch) -> Sequence[Move]:
        phase, moves = match.state.phase, actions.open_actions(match, self.seat)
        if phase not in WITH_ACTIONS or not (moves or self.rests(match)):
            return [*moves, NEXT]
        taps: list[Move] = [("tap", card) for card in mana.untapped(match, self.seat)]
        return [*moves, *taps, NEXT, END]

    def rests(self, match: RealmsMatch) -> bool:
        state = match.state
        return self.by_hand or (state.phase == "main1" and state.counters[self.seat]["moves"] > 0)

    def answer(self, match: RealmsMatch, move: Any) -> None:
        phase = match.state.phase
        if move == END or (move == NEXT and phase == "ending"):
            match.state.phase = "ending"
            match.push(DiscardCards(self.seat), Reset(), Enter("submitting"))
            match.announce(Event("turn-end", NOBODY, self.seat))
        elif move == NEXT:
            match.push(Enter(FOLLOWING[phase]))
        elif move[0] == "tap":
            mana.tap(match, move[1])
            match.say(wording.TAPS, self.seat, move[1])
            match.push(self)
        else:
            match.push(Act(self.seat, match.definitions[move[1]].manual))
            actions.take(match, self.seat, move)

    def prompt(self, match: RealmsMatch, moves: Sequence[Any]) -> Prompt:
        phase = match.state.phase
        choices = [Choice(move, actions.label(match, move), move[1]) for move in moves if move[1:]]
        onward = wording.ON_TO.format(phase=wording.PHASES[FOLLOWING[phase]])
        choices.append(Choice(NEXT, onward, ends=phase != "main2" or END not in moves))
        if END in moves:
            choices.append(Choice(END, END_TURN, ends=phase == "main2"))
        text = wording.ASK_MAIN if phase in actions.MAIN_PHASES else wording.ASK_ABILITY
        text = wording.ASK_COMBAT if phase == "combat" else text
        text = text.format(moves=match.state.counters[self.seat]["moves"])
        if phase == "main1" and (traps := match.unwatched_traps(self.seat)):
            text = wording.CHECK_TRAPS.format(question=text, cards=views.names(match, traps))
        return Prompt(text, choices)


class Reset(Task, frozen=True):
    """Damage and passing changes end for both sides, and unspent Mana burns."""

    def run(self, match: RealmsMatch) -> None:
        state = match.state
        state.damage.clear()
        state.expire("action", "turn")
        for seat, heroes in enumerate(state.zones[HEROES]):
            for hero in heroes:
                state.flags[hero] &= ~(ATTACKED | BYPASSING)
            if burnt := mana.burn(match, seat):
                match.say(wording.BURNS, seat, amount=burnt)
        state.counters[state.active]["moves"] = 0


class Submit(EffectQuestion, frozen=True):
    def offer(self, match: RealmsMatch) -> Sequence[Move]:
        return [SUBMIT]

    def rests(self, match: RealmsMatch) -> bool:
        return True

    def answer(self, match: RealmsMatch, move: Any) -> None:
        match.say(wording.SUBMITS, self.seat)
        _hand_over(match)

    def prompt(self, match: RealmsMatch, moves: Sequence[Any]) -> Prompt:
        return Prompt(wording.ASK_SUBMIT, [Choice(SUBMIT, wording.SUBMIT, ends=True)])
