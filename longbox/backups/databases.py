"""Checks a database, and copies every row from one to another of either kind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.contrib.auth import get_user_model
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, OperationalError, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from longbox.jobs.models import Job
from rules.core.wording import Refusal

BACKUP, COPY = "backup", "copy"  # the names of the connections to a file
LOCK_TRIES = 20
NO_DAMAGE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN)
ROWS_AT_ONCE = 500
FROM_THE_FUTURE = "This backup was made by a newer Longbox. Upgrade this one first."


def snapshot(path: Path) -> None:
    """Write the live database, as it is at one instant, to an SQLite file."""
    if connection.vendor == "sqlite":
        # By a connection of its own, because SQLite copies nothing from one that is writing.
        live = sqlite3.connect(connection.settings_dict["NAME"], timeout=60)
        with closing(live), closing(sqlite3.connect(path)) as copy, connection.wrap_database_errors:
            live.backup(copy)
        return
    is_held_still = connection.in_atomic_block  # by `writers_waiting`
    with opened(path, COPY), transaction.atomic(), connection.cursor() as cursor:
        if not is_held_still:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        _replace_rows(source=DEFAULT_DB_ALIAS, target=COPY)


def fault_of(path: Path) -> str:
    """What is wrong with an SQLite file, if anything. It reads every page."""
    if not path.exists() or not path.stat().st_size:
        return "it is empty"
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            orphan = database.execute("PRAGMA foreign_key_check").fetchone()
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", None) in NO_DAMAGE:
            raise Refusal(f"{path} could not be checked: {error}.") from error
        return str(error)
    if verdict != "ok":
        return str(verdict).splitlines()[-1]
    return f"{orphan[0]} names a row that is gone" if orphan else ""


def count_belongings() -> dict[str, int]:
    """How many things of each kind people own."""
    owned = (
        relation.field.model
        for relation in get_user_model()._meta.related_objects
        if relation.field.name == "owner" and relation.field.model is not Job  # a job soon expires
    )
    counts = {str(model._meta.verbose_name_plural): model._base_manager.count() for model in owned}
    return {name: count for name, count in counts.items() if count}


@contextmanager
def writers_waiting() -> Iterator[None]:
    """A transaction beside which no other writes. Every one on SQLite is such."""
    with transaction.atomic():
        tables = ", ".join(map(connection.ops.quote_name, connection.introspection.table_names()))
        for tries_left in reversed(range(LOCK_TRIES if connection.vendor == "postgresql" else 0)):
            try:
                with transaction.atomic(), connection.cursor() as cursor:
                    cursor.execute(f"LOCK TABLE {tables}")
                break
            except OperationalError:  # a deadlock with a request that takes them in another order
                if not tries_left:
                    raise
        yield


def load_opened() -> None:
    """Replace the live database's rows with those of the file that is `opened`."""
    _replace_rows(source=BACKUP, target=DEFAULT_DB_ALIAS)


@contextmanager
def opened(path: Path, alias: str = BACKUP) -> Iterator[None]:
    """The file as a second database, migrated to today's schema."""
    config = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[alias] = connections.configure_settings(config)[DEFAULT_DB_ALIAS]
    try:
        loader = MigrationLoader(connections[alias])
        if loader.applied_migrations.keys() - loader.disk_migrations.keys():
            raise Refusal(FROM_THE_FUTURE)
        call_command("migrate", database=alias, verbosity=0, skip_checks=True)
        yield
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def _replace_rows(source: str, target: str) -> None:
    models = [
        model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy
    ]
    operations = connections[target].ops
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for statement in operations.sql_flush(no_style(), [m._meta.db_table for m in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in operations.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """Plain INSERTs, because `bulk_create` would stamp every `auto_now` field afresh."""
    database = connections[target]
    quote = database.ops.quote_name
    fields = model._meta.local_concrete_fields
    columns = ", ".join(quote(str(field.column)) for field in fields)
    slots = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({slots})"
    values = model._base_manager.using(source).order_by().values_list(*(f.attname for f in fields))
    rows = (
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in values.iterator(ROWS_AT_ONCE)
    )
    with database.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            cursor.executemany(insert, batch)
