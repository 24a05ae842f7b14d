"""Plays a plan on this machine's cores, without a queue."""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import count
from multiprocessing import get_context, parent_process
from threading import Thread

from rules.core.cards import Card, Pool
from rules.core.game import Game
from rules.core.simulation import stages
from rules.core.simulation.checking import cards_needed
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.tally import Tally

MOST_WORKERS = 61  # all that Windows can wait for

_work: "partial[Tally]"  # set once in each worker process


def play_here(
    game: Game, plan: Plan, pool: Pool, workers: int, begun: Tally | None = None
) -> Iterator[Tally]:
    """Each shard's tally, in order. `begun` is the sum of those that an earlier call gave."""
    total = Tally(dict(begun.sums if begun else {}))
    counted = total["shards"].count
    with _workers(game, plan, pool, workers) as play:
        for stage in count():
            shards = stages.shards_of(plan, stage)
            if not shards or not (counted or stages.is_needed(game, plan, stage, total)):
                return
            earlier = Tally(dict(total.sums)) if plan.tuning else Tally()
            for part in play(earlier, shards[counted:]):
                part.add("shards")
                total.merge(part)
                yield part
            counted = max(counted - len(shards), 0)


@contextmanager
def _workers(
    game: Game, plan: Plan, pool: Pool, workers: int
) -> Iterator[Callable[[Tally, list[Shard]], Iterable[Tally]]]:
    if workers == 1:
        yield lambda earlier, shards: map(partial(stages.work, game, plan, pool, earlier), shards)
        return
    needed = {card.code for key in cards_needed(game, plan, pool) if (card := pool.get(key))}
    cards = tuple(card for card in pool if card.code in needed)
    given = (game, plan, cards, pool.tables, gc.get_threshold()[0])
    fresh = get_context("spawn")  # Windows cannot fork, and macOS cannot safely
    processes = ProcessPoolExecutor(min(workers, MOST_WORKERS), fresh, _take, given)
    try:
        yield lambda earlier, shards: processes.map(partial(_work_on, earlier), shards)
    finally:
        processes.shutdown(cancel_futures=True)


def _take(
    game: Game, plan: Plan, cards: tuple[Card, ...], tables: dict[str, object], threshold: int
) -> None:
    global _work
    gc.set_threshold(threshold)  # a spawned process does not inherit it
    _work = partial(stages.work, game, plan, Pool(cards, tables=tables))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C is for the parent to report
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot send its workers home."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work_on(earlier: Tally, shard: Shard) -> Tally:
    return _work(earlier, shard)
