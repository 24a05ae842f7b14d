"""Simulations on the queue.

The database, not the queue, knows which shards are open. A queued task only says "take a shard of
this simulation", so losing one with its worker loses nothing, and a spare one finds nothing to do.
"""

import logging
import time
from collections.abc import Callable
from datetime import timedelta
from functools import lru_cache
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from huey import crontab
from msgspec import json

from lab.models import OpenShard, Simulation
from longbox.jobs.progress import Progress
from longbox.jobs.running import Background
from longbox.runtime.queue import huey
from playtest import frozen_cards, tables
from rules.core.cards import Pool
from rules.core.simulation import stages
from rules.core.simulation.lab import Trial, lab_of
from rules.core.simulation.plan import Plan, Shard
from rules.core.simulation.tally import Tally
from rules.games import game_named

LEASE = timedelta(seconds=12)
RENEW_EVERY = 2  # seconds
LANES = 64  # the most workers that one simulation can keep busy

logger = logging.getLogger(__name__)


class Withdrawn(Exception):
    """The shard was cancelled, or another worker has counted it."""


def set_going(simulation_id: UUID) -> None:
    shards = _free_shards(simulation_id)
    if huey.immediate:
        while play_a_shard(simulation_id):
            pass
    else:
        for stage in list(shards.values_list("stage", flat=True)[:LANES]):
            keep_playing(simulation_id, stage)


def revive(simulations: QuerySet[Simulation]) -> None:
    """Queue again the simulations whose workers have gone quiet."""
    lately = timezone.now() - LEASE, timezone.now() + LEASE
    quiet = simulations.filter(state=Simulation.State.RUNNING).exclude(stirred__range=lately)
    for pk in list(quiet.values_list("pk", flat=True)):
        if quiet.filter(pk=pk).update(stirred=timezone.now()):
            set_going(pk)


@huey.periodic_task(crontab())
def revive_all() -> None:
    revive(Simulation.objects.all())


@huey.task()
def keep_playing(simulation_id: UUID, stage: int = 0) -> None:
    """Back of the queue after each shard, so that simulations take turns, until the stage ends."""
    if _free_shards(simulation_id).filter(stage=stage).exists() and play_a_shard(simulation_id):
        keep_playing(simulation_id, stage)


def play_a_shard(simulation_id: UUID) -> bool:
    """False if there was none to take."""
    if (row := _lease(simulation_id)) is None:
        return False
    try:
        stored = Simulation.objects.defer("cards").get(pk=simulation_id)
        game, pool = game_named(stored.game), cards_of(simulation_id)
        shard = Shard(row.opponent, row.start, row.stop, row.stage)
        tally = stages.work(game, stored.plan, pool, stored.tally, shard, _renewer(row))
    except (Withdrawn, Simulation.DoesNotExist):
        return False
    except Exception:
        logger.exception("Simulation %s failed in %s", simulation_id, row)
        end(simulation_id, Simulation.State.FAILED)
        return False
    if count(row, tally) and not huey.immediate:
        set_going(simulation_id)
    return True


@transaction.atomic
def count(row: OpenShard, tally: Tally) -> bool:
    """True if that opened the next stage."""
    running = Simulation.objects.filter(pk=row.simulation_id, state=Simulation.State.RUNNING)
    stored = running.select_for_update().defer("cards").first()
    if stored is None or not OpenShard.objects.filter(pk=row.pk).delete()[0]:
        return False
    tally.merge(stored.tally)
    is_last = not stored.open_shards.exists()
    goes_on = not is_last or open_stage(stored.pk, stored.plan, row.stage + 1, tally)
    state = Simulation.State.RUNNING if goes_on else Simulation.State.DONE
    running.update(tally_json=json.encode(tally).decode(), state=state, stirred=timezone.now())
    return is_last and goes_on


def open_stage(simulation_id: UUID, plan: Plan, stage: int, earlier: Tally) -> bool:
    """False if the run has no need of it."""
    is_needed = stages.is_needed(game_named(plan.game), plan, stage, earlier)
    shards = stages.shards_of(plan, stage) if is_needed else []
    OpenShard.objects.bulk_create(
        OpenShard(simulation_id=simulation_id, **shard._asdict()) for shard in shards
    )
    return bool(shards)


def end(simulation_id: UUID, state: str) -> None:
    """Stop early. The games counted so far stay."""
    Simulation.objects.filter(pk=simulation_id, state=Simulation.State.RUNNING).update(state=state)


@lru_cache(maxsize=8)
def cards_of(simulation_id: UUID) -> Pool:
    return frozen_cards.unpack_cards(Simulation.objects.only("cards").get(pk=simulation_id).cards)


def counted_plan(simulation: Simulation) -> Plan:
    """For playing again one of the games that its report counts."""
    return stages.compared(simulation.plan, simulation.tally)


@Background
def open_game(
    progress: Progress, simulation: str, version: int, opponent: int, index: int
) -> dict[str, str]:
    """Play one game again from its seed, and lay it on a table."""
    stored = Simulation.objects.select_related("owner").get(pk=simulation)
    game, plan, pool = game_named(stored.game), counted_plan(stored), cards_of(stored.pk)
    trial = Trial(game, pool, plan, version, opponent, index, lambda: progress(0, 0))
    record = lab_of(game, plan).play(trial)
    name = f"{trial.deck.name} #{index + 1}"
    table = tables.open_replay(
        stored.owner,
        game,
        pool,
        trial.decks,
        trial.settings,
        record.seed,
        trial.first,
        record.moves,
        name,
    )
    return {"table": str(table.pk), "url": table.get_absolute_url()}


def _wanted() -> QuerySet[OpenShard]:
    # A join would move a lease's conditions into a subquery, which PostgreSQL does not check again.
    running = Simulation.objects.filter(state=Simulation.State.RUNNING)
    return OpenShard.objects.filter(simulation__in=running.values("pk"))


def _free_shards(simulation_id: UUID) -> QuerySet[OpenShard]:
    """A lease that ends too far ahead was taken before the clock was set back."""
    now, shards = timezone.now(), _wanted().filter(simulation=simulation_id)
    return shards.exclude(leased_until__gt=now, leased_until__lte=now + 2 * LEASE)


def _lease(simulation_id: UUID) -> OpenShard | None:
    free = _free_shards(simulation_id)
    while row := free.order_by("pk").first():
        if free.filter(pk=row.pk).update(leased_until=timezone.now() + LEASE):
            return row
    return None


def _renewer(row: OpenShard) -> Callable[[], None]:
    renewed = time.monotonic()

    def renew() -> None:
        nonlocal renewed
        if time.monotonic() - renewed > RENEW_EVERY:
            renewed = time.monotonic()
            if not _wanted().filter(pk=row.pk).update(leased_until=timezone.now() + LEASE):
                raise Withdrawn

    return renew
