"""Each game's cards, held in memory and replaced when the stored catalogue changes.

Asking the database on every search would cost more than the search. So a change touches a file,
which workers on the same machine notice at once, and workers elsewhere ask once a second.
"""

import os
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from threading import RLock
from uuid import uuid4

from django.conf import settings
from django.db import transaction
from django.dispatch import Signal

from cards import prebuilt
from cards.journal import carry_out
from cards.loading import OWN, load_pool
from cards.models import Batch, Catalogue
from rules.core.cards import Pool
from rules.core.game import Game
from rules.games import game_named

PAUSE_SECONDS = 0.15  # between batches: a waiting SQLite writer tries ten times a second

changed = Signal()  # sent with `game`, once a change is committed
replaced = Signal()  # sent after a sync with `game`, and `keys`: what own cards' keys have become


@dataclass
class _Held:
    pool: Pool | None = None
    version: str = ""
    stamp: int = 0
    trusted_until: float = 0
    # A version that this process wrote and has not seen committed: it may yet be rolled back.
    uncommitted: str = ""
    lock: RLock = field(default_factory=RLock)


_held: defaultdict[str, _Held] = defaultdict(_Held)


def pool_of(game: Game) -> Pool:
    held = _held[game.slug]
    stamp = _stamp()
    is_fresh = stamp == held.stamp and time.monotonic() < held.trusted_until
    if held.pool is not None and is_fresh and not held.uncommitted:
        return held.pool
    with held.lock:
        version = _version(game)
        if version != held.uncommitted:
            held.uncommitted = ""
        while held.pool is None or version != held.version:
            if pool := prebuilt.read_pool(game, version):
                held.pool, held.version = pool, version
                break
            settle()
            version, pool = _version(game), load_pool(game)
            # Loading takes several queries. If a change landed between them, load again.
            is_whole = not Batch.objects.exists()
            loaded, version = version, _version(game)
            if is_whole and loaded == version:
                if not held.uncommitted:
                    prebuilt.keep_pool(game, version, pool)
                held.pool, held.version = pool, version
        held.stamp = stamp
        held.trusted_until = time.monotonic() + settings.CATALOGUE_POLL_SECONDS
        return held.pool


def has_real_cards(pool: Pool) -> bool:
    """Whether the published cards have been synced."""
    return pool.derived(_has_real_cards)


@contextmanager
def changing(game: Game) -> Iterator[Catalogue]:
    """One transaction that changes a game's cards, after any other such has finished."""
    settle()
    with transaction.atomic():
        lock_catalogues()
        settle()  # one may have come just now
        catalogue, _ = Catalogue.objects.get_or_create(game=game.slug)
        yield catalogue
        catalogue.save()
        _renew(game)


def lock_catalogues() -> dict[str, str]:
    """Keep every game's cards as they are until the transaction ends. Returns their versions."""
    rows = Catalogue.objects.select_for_update().order_by("id")
    return dict(rows.values_list("game", "version"))


def settle() -> None:
    """Finish the change in the journal, if there is one. Call it before reading the tables.

    Pools in memory or on disk stay as they were until its last batch gives a new version.
    """
    while batch := Batch.objects.order_by("id").first():
        is_last = not Batch.objects.filter(id__gt=batch.id).exists()
        if not is_last and not transaction.get_connection().in_atomic_block:
            time.sleep(PAUSE_SECONDS)
        with transaction.atomic():
            lock_catalogues()
            if Batch.objects.filter(id=batch.id).delete()[0]:  # or another process was quicker
                carry_out(batch.writes)
                if is_last:
                    _renew(game_named(batch.game))


def _renew(game: Game) -> None:
    version = _held[game.slug].uncommitted = uuid4().hex
    Catalogue.objects.filter(game=game.slug).update(version=version)
    transaction.on_commit(lambda: _announce(game))


def _announce(game: Game) -> None:
    held = _held[game.slug]
    held.trusted_until, held.uncommitted = 0, ""
    path, now = Path(_stamp_path()), time.time_ns()
    path.touch()
    os.utime(path, ns=(now, now))
    changed.send(Catalogue, game=game)


def _version(game: Game) -> str:
    return Catalogue.objects.filter(game=game.slug).values_list("version", flat=True).first() or ""


@cache
def _stamp_path() -> str:
    return str(settings.HOME / "catalogue.stamp")


def _stamp() -> int:
    try:
        return os.stat(_stamp_path()).st_mtime_ns  # noqa: PTH116 - a Path costs as much again
    except FileNotFoundError:
        return 0


def _has_real_cards(pool: Pool) -> bool:
    return any(not card.practice and not card.data.get(OWN) for card in pool)
