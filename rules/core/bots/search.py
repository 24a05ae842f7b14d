"""Monte Carlo search over what a seat cannot see, made to be strong on few rollouts.

The coach proposes a few moves. Each is tried in the same redealt matches, so that luck cancels
out, and played on greedily for a round. The worse half is dropped, and the rest are tried again.
"""

from dataclasses import dataclass
from math import ceil, log2
from random import Random
from typing import Any, Final

from rules.core.bots.coach import Coach, worth_of
from rules.core.bots.players import Bot
from rules.core.match import Match
from rules.core.views import Move
from rules.core.wording import Text

CANDIDATES: Final = 5
MAX_ROLLOUT_MOVES: Final = 150
HEAD_START: Final = 0.03  # for the coach's own choice, so that noise alone does not overrule it


@dataclass
class SearchBot(Bot):
    coach: Coach[Any]
    label = Text("Search bot", "搜索机器人")

    def choose(self, match: Match, seat: int, rng: Random) -> Move:
        moves = self._candidates(match)
        totals = dict.fromkeys(moves, 0.0)
        totals[moves[0]] = HEAD_START
        rounds = ceil(log2(len(moves)))
        share = self.coach.rollouts * len(moves) // CANDIDATES // max(rounds, 1)
        while len(moves) > 1:
            for _ in range(max(share // len(moves), 1)):
                world = match.redeal(seat, rng)
                for move in moves:
                    totals[move] += self._rollout(world.copy(), seat, move)
            moves = sorted(moves, key=totals.__getitem__, reverse=True)[: ceil(len(moves) / 2)]
        return moves[0]

    def _candidates(self, match: Match) -> list[Move]:
        options = sorted(self.coach.options(match), key=worth_of, reverse=True)[:CANDIDATES]
        return [move for worth, move, _ in options if worth >= options[0][0] - self.coach.doubt]

    def _rollout(self, world: Match, seat: int, move: Move) -> float:
        if move not in world.legal_moves():  # it rested on a card that this deal has changed
            return 0
        best, horizon = self.coach.best, world.turn + world.seats
        for _ in range(MAX_ROLLOUT_MOVES):
            world.play(move)
            if world.outcome is not None:
                return 1 if seat in world.outcome.winners else 0 if world.result(seat) else -1
            if world.turn >= horizon:
                break
            move = best(world)[1]
        return self.coach.prospects(world, seat)
