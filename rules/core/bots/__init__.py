"""Players that are programs. They choose among the same legal moves as a person."""

from abc import ABC, abstractmethod
from random import Random

from rules.core.game import Game
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text

ANY_MOVE = Text("This is one of the moves open to you.", "这是当前可行的操作之一。")


class Bot(ABC):
    label: Text

    @abstractmethod
    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        """One of the legal moves. The match is left as it was."""


class RandomBot(Bot):
    label = Text("Random bot", "随机机器人")

    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        return rng.choice(match.legal_moves())


def bots_for(game: Game) -> dict[str, Bot]:
    """The bots that can take a seat in this game, by name."""
    return {"random": RandomBot()}


def hint(game: Game, match: Match, seat: int, rng: Random) -> tuple[Move, Text]:
    """A move to suggest, and the reason for it."""
    return RandomBot().choose(match, seat, rng), ANY_MOVE
