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
from longbox.jobs.running import background
from longbox.runtime.queue import huey
from playtest import frozen_cards, tables
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.simulation.counting import play_shard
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
        for _ in range(min(shards.count(), LANES)):
            keep_playing(simulation_id)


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
def keep_playing(simulation_id: UUID) -> None:
    # Back of the queue after each shard, so that simulations take turns.
    if play_a_shard(simulation_id):
        keep_playing(simulation_id)


def play_a_shard(simulation_id: UUID) -> bool:
    """False if there was none to take."""
    if (row := _lease(simulation_id)) is None:
        return False
    try:
        game, plan, pool = materials(simulation_id)
        tally = play_shard(
            game, plan, pool, Shard(row.opponent, row.start, row.stop), _renewer(row)
        )
    except (Withdrawn, Simulation.DoesNotExist):
        return False
    except Exception:
        logger.exception("Simulation %s failed in %s", simulation_id, row)
        end(simulation_id, Simulation.State.FAILED)
        return False
    count(row, tally)
    return True


@transaction.atomic
def count(row: OpenShard, tally: Tally) -> None:
    simulation = Simulation.objects.filter(pk=row.simulation_id)
    stored = simulation.select_for_update().values_list("tally_json", flat=True).first()
    if stored is None or not OpenShard.objects.filter(pk=row.pk).delete()[0]:
        return
    tally.merge(json.decode(stored, type=Tally))
    is_done = not OpenShard.objects.filter(simulation=row.simulation_id).exists()
    state = Simulation.State.DONE if is_done else Simulation.State.RUNNING
    simulation.update(tally_json=json.encode(tally).decode(), state=state, stirred=timezone.now())


@transaction.atomic
def end(simulation_id: UUID, state: str) -> None:
    """Stop early. The games counted so far stay."""
    Simulation.objects.filter(pk=simulation_id, state=Simulation.State.RUNNING).update(state=state)
    OpenShard.objects.filter(simulation=simulation_id).delete()


@lru_cache(maxsize=8)
def materials(simulation_id: UUID) -> tuple[Game, Plan, Pool]:
    simulation = Simulation.objects.get(pk=simulation_id)
    return game_named(simulation.game), simulation.plan, frozen_cards.unpack_cards(simulation.cards)


@background
def open_game(
    progress: Progress, simulation: str, version: int, opponent: int, index: int
) -> dict[str, str]:
    """Play one game again from its seed, and lay it on a table."""
    stored = Simulation.objects.select_related("owner").get(pk=simulation)
    game, plan, pool = materials(stored.pk)
    trial = Trial(game, pool, plan, version, opponent, index, lambda: progress(0, 0))
    record = lab_of(game).play(trial)
    name = f"{trial.deck.name} #{index + 1}"
    table = tables.open_replay(
        stored.owner,
        game,
        pool,
        trial.decks,
        plan.settings,
        record.seed,
        trial.first,
        record.moves,
        name,
    )
    return {"table": str(table.pk), "url": table.get_absolute_url()}


def _free_shards(simulation_id: UUID) -> QuerySet[OpenShard]:
    """A lease that ends too far ahead was taken before the clock was set back."""
    now, shards = timezone.now(), OpenShard.objects.filter(simulation=simulation_id)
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
            if not OpenShard.objects.filter(pk=row.pk).update(leased_until=timezone.now() + LEASE):
                raise Withdrawn

    return renew
