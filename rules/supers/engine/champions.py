"""Picking Champions: a different one for each player, and in secret."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from rules.core.agenda import Task
from rules.core.effects import views
from rules.core.effects.questions import EffectQuestion
from rules.core.effects.state import FACE_DOWN, NOBODY
from rules.core.effects.wording import CHOOSE
from rules.core.views import Choice, Move, Prompt
from rules.supers.engine import wording
from rules.supers.engine.match import SupersMatch
from rules.supers.engine.zones import FALLEN, ROSTER
from rules.supers.terms import CHAMPION


class PickChampion(EffectQuestion, frozen=True):
    between_actions: ClassVar[bool] = True

    def offer(self, match: SupersMatch) -> Sequence[Move]:
        roster = self.reveals(match)
        return [("champion", card) for card in sorted(roster, key=match.state.codes.__getitem__)]

    def answer(self, match: SupersMatch, move: Any) -> None:
        match.state.exposed = True  # the picker has seen every Champion's id
        if isinstance(gathering := match.agenda[-1], GatherPicks):
            pick = (self.seat, match.state.codes[move[1]])
            match.agenda[-1] = GatherPicks((*gathering.picks, pick))
        else:
            _take(match, self.seat, move[1])

    def prompt(self, match: SupersMatch, moves: Sequence[Any]) -> Prompt:
        choices = [Choice(move, CHOOSE, move[1]) for move in moves]
        shown = [views.face(match, move[1]) for move in moves]
        return Prompt(wording.ASK_CHAMPION, choices, shown=shown)

    def reveals(self, match: SupersMatch) -> Sequence[int]:
        return match.state.pile(ROSTER, NOBODY)


class GatherPicks(Task, frozen=True):
    """Between people everyone picks from the whole roster, because a gap in it would tell.

    A Champion that two of them pick leaves the game, and all pick again.
    """

    picks: tuple[tuple[int, str], ...] = ()  # seats and card numbers

    def run(self, match: SupersMatch) -> None:
        state, picks = match.state, dict(self.picks)
        roster = state.pile(ROSTER, NOBODY)
        seats = [seat for seat in match.seats_from(state.active) if not state.zones[CHAMPION][seat]]
        if roster and (waiting := [seat for seat in seats if seat not in picks]):
            match.push(PickChampion(waiting[0]), self)
            return
        match.reshuffle_ids()
        codes = [picks.get(seat) for seat in seats]
        disputed = [card for card in roster if codes.count(state.codes[card]) > 1]
        if len(roster) - len(disputed) < len(seats):
            match.say(wording.CHAMPIONS_DEALT, None)
            match.shuffle(roster)
            for seat, card in zip(seats, roster[:], strict=False):
                _take(match, seat, card)
        elif disputed:
            for card in disputed:
                match.move(card, FALLEN)
                match.say(wording.PICKED_TWICE, None, card)
            match.push(GatherPicks())
        else:
            for seat in seats:
                _take(match, seat, next(c for c in roster if state.codes[c] == picks[seat]))

    def without_secrets(self) -> Self:
        return type(self)()


def picking(match: SupersMatch, order: Sequence[int]) -> list[Task]:
    if match.between_people and match.state.pile(ROSTER, NOBODY):
        return [GatherPicks()]
    return [PickChampion(seat) for seat in order if not match.state.zones[CHAMPION][seat]]


def _take(match: SupersMatch, seat: int, card: int) -> None:
    match.move(card, CHAMPION, seat, FACE_DOWN)
    match.say(wording.PICKS, seat, card)
