"""The network's likeliest moves, played out to the end of the turn and valued there.

Each is tried in the same imagined deals of the hidden cards, so that luck cancels out. After each
deal, the moves that have fallen far behind are dropped.
"""

from dataclasses import dataclass, field
from operator import attrgetter
from random import Random
from typing import Final

from rules.core.bots.judge import Judge, Ranking
from rules.core.bots.players import Bot
from rules.core.learning.features import Candidate
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text

CANDIDATES: Final = 6
DOUBT: Final = 5.0  # how far below the likeliest move's log-odds another is still tried
TRUST: Final = 0.012  # the chance of winning that one unit of those log-odds counts for, at evens
DEALS: Final = 3
MARGIN: Final = 0.06  # how far behind a move may be after one deal; after n, an nth of that


@dataclass
class Line:
    """A move, and how it turned out in each deal."""

    candidate: Candidate
    doubt: float
    ends: list[Match] = field(default_factory=list)
    total: float = 0  # of its chances
    liking: float = 0  # the same, with the encoder's second opinion

    @property
    def chance(self) -> float:
        return self.total / len(self.ends)

    @property
    def promise(self) -> float:
        """With the network's own liking, so that noise alone does not overrule it."""
        chance = self.liking / len(self.ends)
        return chance - TRUST * self.doubt * 4 * chance * (1 - chance)


@dataclass
class MasterBot(Bot):
    judge: Judge
    label = Text("Hard bot", "困难机器人")

    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        lines = shortlist(self.judge.ranking(match))
        for deal in range(1, DEALS + 1):
            if len(lines) == 1:
                break
            lines = try_once(self.judge, match, lines, rng)
            lines = [line for line in lines if line.promise >= lines[0].promise - MARGIN / deal]
        return lines[0].candidate.move


def shortlist(ranking: Ranking) -> list[Line]:
    lines = (Line(candidate, ranking[0][0] - score) for score, candidate in ranking[:CANDIDATES])
    return [line for line in lines if line.doubt <= DOUBT]


def try_once(judge: Judge, match: Match, lines: list[Line], rng: Random) -> list[Line]:
    """Plays each line in one more deal, and returns them with the most promising first."""
    seat = match.to_act or 0
    world = match.imagine(seat, rng)
    for line in lines:
        end = world  # where the move rested on a card that this deal has changed
        if line.candidate.move in world.legal_moves():
            end = judge.finish_turn(world, line.candidate)
        line.ends.append(end)
    ends = [line.ends[-1] for line in lines]
    opinions = {end: judge.encoder.second_opinion(end, seat) for end in ends if not end.outcome}
    usual = sum(opinions.values()) / max(len(opinions), 1)  # only their differences mean anything
    for line, end in zip(lines, ends, strict=True):
        chance, nudge = judge.chance(end, seat), opinions.get(end, usual) - usual
        line.total += chance
        line.liking += judge.chance(end, seat, nudge) if nudge else chance
    return sorted(lines, key=attrgetter("promise"), reverse=True)
