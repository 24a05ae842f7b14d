"""Whether the games so far answer the question, and how many would."""

from math import ceil, inf
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from rules.core.game import Game
from rules.core.simulation.counting import GOLDFISH_FAILURE, HALF_WINS
from rules.core.simulation.lab import lab_of
from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Estimate, Sums, Tally, Z, around, difference

FEWEST_FOR_A_VERDICT: Final = 30

# Whoever looks again and again at a 95% range will see it miss. A range this wide misses at any
# moment of a whole run, up to 50,000 shuffles, less than one time in twenty.
Z_AT_ANY_TIME: Final = 3.3

Unit = Literal["win_rate", "turns", "measure"]


class Scale(NamedTuple):
    """What a run's games are scored in."""

    unit: Unit
    step: int  # one of the unit, as it is counted
    widest: float  # the most by which two results can differ
    slight: float  # a difference too small to matter
    better: int = 1  # the sign of an improvement

    def change(self, counted: Estimate) -> Estimate:
        return counted.scaled(1 / self.step).within(-self.widest, self.widest)

    def effect(self, some: Sums, every: Sums) -> Estimate | None:
        """How far some games' results lie above the others'."""
        gap = difference(some, every - some, self.step)
        return gap and self.change(gap)


class Comparison(Struct):
    change: Estimate | None  # from the first version to the second, in the report's unit
    verdict: Literal["better", "worse", "unclear"]
    too_few_games: bool  # if not, "unclear" means that any difference is too slight to matter
    games_needed: int | None  # about how many would settle it, counted as the plan's `games`


def scale_of(game: Game, plan: Plan) -> Scale:
    if not lab_of(game, plan).has_winner:
        return Scale("measure", 1, inf, slight=0.5)
    if plan.opponents or plan.scenarios:
        return Scale("win_rate", HALF_WINS["win"], 1, slight=0.03)
    return Scale("turns", 1, GOLDFISH_FAILURE - 1, slight=0.1, better=-1)


def compare(game: Game, plan: Plan, tally: Tally) -> Comparison:
    scale, gain = scale_of(game, plan), tally["gain"]
    if gain.count < FEWEST_FOR_A_VERDICT:
        change = _mean(gain, scale, Z) if gain.count > 1 else None
        return Comparison(change, "unclear", True, _games_needed(plan, gain, scale))
    ended_as_planned = not plan.most_games and gain.count == plan.games * plan.pairings
    change = _mean(gain, scale, Z if ended_as_planned else Z_AT_ANY_TIME)
    if change.low > 0 or change.high < 0:
        verdict: Final = "better" if change.value * scale.better > 0 else "worse"
        return Comparison(change, verdict, False, None)
    if max(-change.low, change.high) < scale.slight:
        return Comparison(change, "unclear", False, None)
    return Comparison(change, "unclear", True, _games_needed(plan, gain, scale))


def is_clear(game: Game, plan: Plan, tally: Tally) -> bool:
    """A comparison has its verdict, or a lone deck's result is known to within what is slight."""
    if len(plan.versions) > 1:
        return not compare(game, plan, tally).too_few_games
    scale, score = scale_of(game, plan), tally["score"]
    return score.count >= FEWEST_FOR_A_VERDICT and _reach(score, scale, Z) < scale.slight


def _mean(sums: Sums, scale: Scale, z: float) -> Estimate:
    variance = sums.cautious_variance(scale.step)
    return scale.change(around(sums.total / sums.count, variance, sums.count, z))


def _reach(sums: Sums, scale: Scale, z: float) -> float:
    return z * float(sums.cautious_variance(scale.step) ** 0.5) / scale.step


def _games_needed(plan: Plan, gain: Sums, scale: Scale) -> int:
    """If the games to come are like those so far."""
    shuffles = float(FEWEST_FOR_A_VERDICT)
    if gain.count > 1:
        seen = abs(gain.total / gain.count / scale.step)
        wanted = max(seen, scale.slight - seen)  # the reach that leaves out zero, or all but slight
        shuffles = max(shuffles, gain.count * (_reach(gain, scale, Z_AT_ANY_TIME) / wanted) ** 2)
    games = max(shuffles, gain.count + 1) / plan.pairings
    rounding = 100 if games > 1000 else 10
    return rounding * ceil(games / rounding)
