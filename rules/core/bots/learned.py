"""The bots that play by a trained network: one search, with a small effort and with a large one.

The network proposes its likeliest moves. Each is played out in the same imagined deals of the
hidden cards, so that luck cancels, and the network values the results. After each deal, moves that
have fallen far behind are dropped.
"""

from dataclasses import dataclass, field
from random import Random
from typing import Final, NamedTuple

from rules.core.bots.judge import Judge, Ranking
from rules.core.bots.players import Bot
from rules.core.learning.features import Candidate
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text


class Effort(NamedTuple):
    moves: int  # the most that are tried
    doubt: float  # how far below the likeliest move's log-odds another is still tried
    deals: int
    turns: int  # that end in each line of play; with 0, it stops when the move is complete
    trust: float  # the chance of winning that one unit of those log-odds counts for
    margin: float = 0  # how far behind a move may be after one deal; after n, an nth of that


GLANCE: Final = Effort(moves=3, doubt=1.5, deals=1, turns=0, trust=0.02)
STUDY: Final = Effort(moves=4, doubt=3.5, deals=4, turns=1, trust=0.008, margin=0.1)


@dataclass
class Line:
    """A move, and how it turned out in each deal."""

    candidate: Candidate
    bonus: float = 0  # for the network's liking of it
    ends: list[Match] = field(default_factory=list)
    total: float = 0

    @property
    def chance(self) -> float:
        return self.total / len(self.ends)

    @property
    def promise(self) -> float:
        return self.chance + self.bonus


@dataclass
class LearnedBot(Bot):
    judge: Judge
    effort: Effort
    label: Text

    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        lines = self.shortlist(self.judge.ranking(match))
        if len(lines) > 1:
            lines = self.search(match, lines, rng)
        return lines[0].candidate.move

    def shortlist(self, ranking: Ranking) -> list[Line]:
        best, effort = ranking[0][0], self.effort
        return [
            Line(candidate, effort.trust * (score - best))
            for score, candidate in ranking[: effort.moves]
            if best - score <= effort.doubt
        ]

    def search(self, match: Match, lines: list[Line], rng: Random) -> list[Line]:
        """The lines that last, the best first."""
        for deal in range(1, self.effort.deals + 1):
            self.try_once(match, lines, rng)
            lines = sorted(lines, key=lambda line: line.promise, reverse=True)
            least = lines[0].promise - self.effort.margin / deal
            if len(lines := [line for line in lines if line.promise >= least]) == 1:
                break
        return lines

    def try_once(self, match: Match, lines: list[Line], rng: Random) -> None:
        seat = match.to_act or 0
        world = match.imagine(seat, rng)
        for line in lines:
            end = world  # where the move rested on a card that this deal has changed
            if line.candidate.move in world.legal_moves():
                end = self.judge.play_out(world, line.candidate, self.effort.turns)
            line.ends.append(end)
            line.total += self.judge.chance(end, seat)
