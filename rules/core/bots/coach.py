"""What a game teaches the bots. A game that has bots exposes one as `bots.COACH`."""

from abc import ABC, abstractmethod
from operator import itemgetter
from typing import Generic, TypeVar

from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text

M = TypeVar("M", bound=Match)

# A move's worth, the move, and the reason for making it if it is the best one.
Option = tuple[float, Move, Text]
worth_of = itemgetter(0)


class Coach(ABC, Generic[M]):
    rollouts: int  # the most that `search` plays for one decision
    doubt: float  # how far below the best a move may be rated, and still be worth a search

    @abstractmethod
    def options(self, match: M) -> list[Option]:
        """Rates the moves of the seat that must act, by nothing but what that seat can see.

        Moves that are pointless, or just like another, may be left out.
        """

    @abstractmethod
    def prospects(self, match: M, seat: int) -> float:
        """From -1 (lost) to 1 (won), as a turn begins. Only ever asked of a redealt match."""

    def best(self, match: M) -> Option:
        return max(self.options(match), key=worth_of)

    def explain(self, match: M, option: Option) -> Text:
        """The option's reason, with any slots in it filled."""
        return option[2]
