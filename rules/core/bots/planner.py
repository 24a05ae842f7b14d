"""A plan for the rest of the turn, which is mended before each move.

The plan is played out in one imagined deal of the hidden cards, and valued where it ends. Before
each weighty move, the network's next choice is tried in its place. A trial keeps to the plan's
later moves as far as they are still legal, which spares asking the network about each.
"""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

from rules.core.bots.judge import MAX_MOVES, Judge, Ranking
from rules.core.match import Match
from rules.core.views import Move

DOUBT: Final = 8.0  # how far below the likeliest move's log-odds another is still tried
# What a trial must gain, in log-odds of winning, so that noise alone does not overrule the plan.
EDGE: Final = 0.02
TRUST: Final = 0.01  # and so much more for each unit of doubt
# To try a move that was to come anyway, the one that is due is left out so often, or else put off.
LEAVING_OUT: Final = 0.8


class Step(NamedTuple):
    move: Move
    offered: Sequence[Move]
    ranking: Ranking | None = None  # if the network was asked in this very position

    def fits(self, legal: Sequence[Move], is_last: bool) -> bool:
        """A bare verb, such as passing, is legal too often. It ends a plan with nothing new."""
        if self.move not in legal:
            return False
        return bool(self.move[1:]) or (is_last and all(move in self.offered for move in legal))


class Plan(NamedTuple):
    steps: list[Step]
    worth: float


NO_PLAN: Final = Plan([], 0)


class Planner:
    """It follows one seat of one match at a time."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self._owner: tuple[Match, int] | None = None
        self._world: Match  # where the plan's first step is due
        self._plan = NO_PLAN

    def choose(self, match: Match, rng: Random) -> Move:
        if not (self.judge.encoder.is_planned(match) and self._catch_up(match, rng)):
            self._plan = NO_PLAN
            return self.judge.ranking(match)[0][1].move
        if self.judge.encoder.is_crossroads(match):
            self._mend(self._plan.steps[0].ranking or self.judge.ranking(match), rng)
        move = self._plan.steps.pop(0).move
        if self._plan.steps:
            self._world.play(move)
        return move

    def _catch_up(self, match: Match, rng: Random) -> bool:
        """Plans anew if the match has shown anything, and says whether there is a plan."""
        owner = match, match.to_act or 0
        plan, self._owner = self._plan if owner == self._owner else NO_PLAN, owner
        if plan.steps and self._is_alike(match) and not self.judge.encoder.has_revealed(match):
            return True
        self._world = match.imagine(owner[1], rng)
        if is_alike := self._is_alike(match):  # unless the prompt rests on a hidden card
            self._plan = self._played_out(plan.steps)
        return is_alike

    def _is_alike(self, match: Match) -> bool:
        return self._world.legal_moves() == match.legal_moves()

    def _mend(self, ranking: Ranking, rng: Random) -> None:
        due, *later = self._plan.steps
        doubts = {candidate.move: ranking[0][0] - score for score, candidate in ranking}
        usual = doubts.pop(due.move, 0)
        move, doubt = next(iter(doubts.items()), (due.move, DOUBT))
        if doubt >= DOUBT or not ranking[1:]:
            return
        rest = [step for step in later if step.move != move or step is later[-1]]
        left_out = due.move if len(rest) < len(later) and rng.random() < LEAVING_OUT else None
        trial = self._played_out(rest, move, left_out)
        if trial.worth > self._plan.worth + EDGE + TRUST * (doubt - usual):
            self._plan = trial

    def _played_out(
        self, known: Sequence[Step], first: Move | None = None, left_out: Move | None = None
    ) -> Plan:
        judge, world, seat = self.judge, self._world.copy(), self._world.to_act or 0
        turn, unused, steps = world.turn, list(known), list[Step]()
        for _ in range(MAX_MOVES):
            if first is not None and not steps:
                steps.append(Step(first, world.legal_moves()))
            else:
                steps.append(_repeated(world, unused) or self._asked(world, left_out))
            if judge.encoder.stops_short(world, steps[-1].move):
                break
            world.play(steps[-1].move)
            if world.to_act is None or world.turn != turn:
                break
        return Plan(steps, judge.odds(world, seat) + judge.encoder.second_opinion(world, seat))

    def _asked(self, world: Match, left_out: Move | None) -> Step:
        ranking = self.judge.ranking(world)
        moves = [candidate.move for _, candidate in ranking]
        move = next((each for each in moves if each != left_out), moves[0])
        return Step(move, world.legal_moves(), ranking)


def _repeated(world: Match, unused: list[Step]) -> Step | None:
    """Takes the first step that fits."""
    legal = world.legal_moves()
    for place, step in enumerate(unused):
        if step.fits(legal, is_last=place == len(unused) - 1):
            del unused[place]
            return Step(step.move, step.offered if not step.move[1:] else legal)
    return None
