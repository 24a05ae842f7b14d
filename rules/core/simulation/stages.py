"""The order of a run's work, for the queue and for the command alike.

A stage depends only on the stages before it, so a result does not depend on who plays what.
"""

from collections.abc import Callable

from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.simulation.counting import play_shard
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.tally import Tally
from rules.core.simulation.tuning import schedule, searching
from rules.core.simulation.verdicts import is_clear


def shards_of(plan: Plan, stage: int) -> list[Shard]:
    """None, past the last stage."""
    return [*(schedule.shards(plan, stage) if plan.tuning else plan.shards(stage))]


def is_needed(game: Game, plan: Plan, stage: int, earlier: Tally) -> bool:
    if plan.tuning:
        return stage != schedule.CHECK or bool(schedule.proposed(plan, earlier))
    return stage == 0 or not is_clear(game, plan, earlier)


def work(
    game: Game,
    plan: Plan,
    pool: Pool,
    earlier: Tally,
    shard: Shard,
    pulse: Callable[[], None] = lambda: None,
) -> Tally:
    """`earlier` holds the stages before this one, and may hold some of this one."""
    if plan.tuning and shard.stage < schedule.CHECK:
        return searching.Search(game, plan, pool, earlier, pulse).work(shard)
    return play_shard(game, compared(plan, earlier), pool, shard, pulse)


def compared(plan: Plan, tally: Tally) -> Plan:
    """The plan of the games that are reported: for a tuning, those that check its proposal."""
    return schedule.check_plan(plan, schedule.proposed(plan, tally)) if plan.tuning else plan


def games_played(tally: Tally) -> int:
    return tally["decisions"].count + tally["searched"].total


def games_planned(plan: Plan, tally: Tally) -> int:
    """For a run that plays on, those up to its next look."""
    if plan.tuning:
        return plan.games
    totals = [look * plan.games_a_shuffle for look in plan.looks()]
    return next((total for total in totals if total >= games_played(tally)), totals[-1])
