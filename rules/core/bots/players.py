"""The bots that are quick enough for thousands of games."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any

from rules.core.bots.coach import Coach
from rules.core.bots.judge import Judge
from rules.core.bots.planner import Planner
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text


class Bot(ABC):
    label: Text

    @abstractmethod
    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        """One of the legal moves. The match is left as it was."""


class RandomBot(Bot):
    label = Text("Random bot", "随机机器人")

    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        return rng.choice(match.legal_moves())


@dataclass
class GreedyBot(Bot):
    coach: Coach[Any]
    label = Text("Easy bot", "简单机器人")

    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        return self.coach.best(match)[1]


class LearnedBot(Bot):
    label = Text("Normal bot", "普通机器人")

    def __init__(self, judge: Judge) -> None:
        self.planner = Planner(judge)

    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        return self.planner.choose(match, rng)
