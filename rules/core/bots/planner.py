"""A plan for the rest of the turn, which is mended before each move.

The plan is played out in one imagined deal of the hidden cards, and valued where it ends. Before
each move another is tried in its place. A trial keeps to the plan's later moves as far as they are
still legal, which spares asking the network about each.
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


class Step(NamedTuple):
    move: Move
    ranking: Ranking | None  # if the network was asked


class Plan(NamedTuple):
    steps: list[Step]
    odds: float

    def moves_after(self, step: int) -> list[Move]:
        """A bare verb, such as passing, fits too many prompts to be repeated unasked."""
        return [move for move, _ in self.steps[step:] if move[1:]]


NO_PLAN: Final = Plan([], 0)


class Planner:
    """It follows one match at a time. `whims` is how often it also tries a move at random."""

    def __init__(self, judge: Judge, whims: float = 0) -> None:
        self.judge, self.whims = judge, whims
        self.has_compared = False  # whether its latest move stood a trial, or won one
        self._owner: tuple[Match, int] | None = None
        self._world: Match  # where the plan's first step is due
        self._plan = NO_PLAN

    def choose(self, match: Match, rng: Random, ranking: Ranking | None = None) -> Move:
        """`ranking` is the judge's for this prompt, if the caller has it."""
        self.has_compared = False
        if not (self.judge.encoder.is_planned(match) and self._catch_up(match, rng)):
            self._plan = NO_PLAN
            return (ranking or self.judge.ranking(match))[0][1].move
        self._mend(ranking or self._plan.steps[0].ranking or self.judge.ranking(match), rng)
        move = self._plan.steps.pop(0).move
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
            self._plan = self._played_out(plan.moves_after(0))
        return is_alike

    def _is_alike(self, match: Match) -> bool:
        return self._world.legal_moves() == match.legal_moves()

    def _mend(self, ranking: Ranking, rng: Random) -> None:
        if not ranking[1:]:
            return
        planned, later = self._plan.steps[0].move, self._plan.moves_after(1)
        doubts = {candidate.move: ranking[0][0] - score for score, candidate in ranking}
        usual, others = doubts.pop(planned, 0), list(doubts)
        tried = [move for move in others[:1] if doubts[move] <= DOUBT]
        if others[len(tried) :] and rng.random() < self.whims:
            tried.append(rng.choice(others[len(tried) :]))
        for move in tried:
            # A move that was to come anyway either puts off the planned one, or leaves it out.
            left_out = planned if move in later and rng.random() < 0.5 else None
            trial = self._played_out([each for each in later if each != move], move, left_out)
            if trial.odds > self._plan.odds + EDGE + TRUST * (doubts[move] - usual):
                self._plan, usual = trial, doubts[move]
            self.has_compared = True

    def _played_out(
        self, known: Sequence[Move], first: Move | None = None, left_out: Move | None = None
    ) -> Plan:
        judge, world, seat = self.judge, self._world.copy(), self._world.to_act or 0
        stretch, known, steps = judge.encoder.stretch(world), list(known), []
        for _ in range(MAX_MOVES):
            legal, ranking = world.legal_moves(), None
            if first is not None:
                move, first = first, None
            elif move := next((each for each in known if each in legal), ()):
                known.remove(move)
            else:
                ranking = judge.ranking(world)
                move = next((c.move for _, c in ranking if c.move != left_out), ranking[0][1].move)
            steps.append(Step(move, ranking))
            world.play(move)
            if world.to_act is None or judge.encoder.stretch(world) != stretch:
                break
        return Plan(steps, judge.odds(world, seat))
