"""Plays a plan on this machine's cores, without a queue."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.simulation.counting import play_shard
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.tally import Tally

MOST_WORKERS = 61  # all that Windows can wait for

_play: "partial[Tally]"  # set once in each worker process


def play_here(game: Game, plan: Plan, pool: Pool, workers: int) -> Iterator[Tally]:
    """Each shard's tally, as it is finished."""
    if workers == 1:
        yield from (play_shard(game, plan, pool, shard) for shard in plan.shards())
        return
    given = (game, plan, pool.cards, pool.tables)
    fresh = get_context("spawn")  # Windows cannot fork, and macOS cannot safely
    processes = ProcessPoolExecutor(min(workers, MOST_WORKERS), fresh, _take, given)
    try:
        yield from processes.map(_play_one, plan.shards())
    finally:
        processes.shutdown(cancel_futures=True)


def _take(game: Game, plan: Plan, cards: tuple[Card, ...], tables: dict[str, object]) -> None:
    global _play
    _play = partial(play_shard, game, plan, Pool(cards, tables=tables))


def _play_one(shard: Shard) -> Tally:
    return _play(shard)
