"""Brings the database up to date, so that no command has a step before it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.dispatch import Signal

from longbox.accounts import sessions
from longbox.backups import safety_copies
from longbox.backups.databases import snapshot
from longbox.runtime.memory import collect_often

preparing = Signal()  # the schema is current: load whatever ships with Longbox
warming = Signal()  # a web worker has started: build whatever it keeps in memory

POSTGRES_LOCK = 0x4C6F6E67  # any number that all our processes agree on


def prepare() -> None:
    with _alone():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if executor.loader.applied_migrations and connection.vendor == "sqlite":
                _keep_a_copy()
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
            sessions.adopt([settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS])
        preparing.send(sender=None)


def warm() -> None:
    warming.send(sender=None)
    collect_often()
    connection.close()


@contextmanager
def _alone() -> Iterator[None]:
    """Processes that start together take turns."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [POSTGRES_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [POSTGRES_LOCK])
    else:
        with (settings.HOME / "prepare.lock").open("ab") as file:
            locks.lock(file, locks.LOCK_EX)
            yield


def _keep_a_copy() -> None:
    path = safety_copies.new_path("upgrade", ".sqlite3")
    snapshot(path)
    print(f"Upgrading the database. A copy of the old one is at {path}", file=sys.stderr)
