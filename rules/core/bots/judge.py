"""What a game's trained network makes of a match, at a glance and after playing a move out."""

from functools import cached_property
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from rules.core.learning.features import Candidate, Encoder
from rules.core.match import Match

if TYPE_CHECKING:
    from rules.core.learning.network import Network

MAX_MOVES: Final = 60  # in one line of play, since some abilities have no limit
CERTAIN: Final = 0.0001  # nothing but the end of the game is surer than this
DECIDED: Final = 100.0  # the log-odds of a game that is won

Ranking = list[tuple[float, Candidate]]


class Judge:
    def __init__(self, encoder: Encoder[Any], weights: Path) -> None:
        self.encoder, self.weights = encoder, weights

    @cached_property
    def network(self) -> "Network":
        from rules.core.learning.network import Network  # NumPy loads when a bot first plays

        return Network(self.weights, self.encoder)

    def ranking(self, match: Match) -> Ranking:
        """The candidates of the seat to act, the likeliest first, each with its log-odds."""
        encoder = self.encoder
        candidates, position = encoder.choice(match)
        if position is None:
            return [(0, candidates[0])]
        scores = self.network.scores(encoder.pool(match), position, candidates)
        return sorted(zip(scores, candidates, strict=True), key=itemgetter(0), reverse=True)

    def odds(self, match: Match, seat: int) -> float:
        """The log-odds of winning, from what the seat knows."""
        if match.to_act is None:
            return DECIDED * (2 * match.result(seat) - 1)
        return self.network.value(self.encoder.pool(match), self.encoder.position(match, seat))

    def chance(self, match: Match, seat: int, nudge: float = 0) -> float:
        """`nudge` is added to the log-odds of a game that goes on."""
        if match.to_act is None:
            return match.result(seat)
        return min(max(_logistic(self.odds(match, seat) + nudge), CERTAIN), 1 - CERTAIN)

    def finish_turn(self, world: Match, candidate: Candidate) -> Match:
        """A copy after the move, and after the likeliest moves for the rest of the turn.

        `world` must be an imagined one, since every seat plays on in it with the cards it holds.
        """
        turn, world = world.turn, world.copy()
        for _ in range(MAX_MOVES):
            if self.encoder.stops_short(world, candidate.move):
                break
            self.encoder.play(world, candidate)
            if world.to_act is None or world.turn != turn:
                break
            candidate = self.ranking(world)[0][1]
        return world


def _logistic(log_odds: float) -> float:
    """By squaring, which every machine rounds alike. Its `exp` may not."""
    power = 1 + abs(log_odds) / 4096
    for _ in range(12):
        power *= power
    return 1 - 1 / (1 + power) if log_odds > 0 else 1 / (1 + power)
