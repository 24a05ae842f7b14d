"""Copies every row from one database to another of either kind."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from rules.core.wording import Refusal, same

FILE_ALIAS = "backup"
ROWS_AT_ONCE = 500
FROM_THE_FUTURE = "This backup was made by a newer Longbox. Upgrade this one first."


def snapshot(path: Path) -> None:
    """Write the live database, as it is at one instant, to an SQLite file."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
        return
    with _opened(path), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        _replace_rows(source=DEFAULT_DB_ALIAS, target=FILE_ALIAS)


def load(path: Path) -> None:
    """Replace the live database's rows with an SQLite file's, in one transaction."""
    with _opened(path):
        _replace_rows(source=FILE_ALIAS, target=DEFAULT_DB_ALIAS)


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """The file as a second database, migrated to today's schema."""
    config = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[FILE_ALIAS] = connections.configure_settings(config)[DEFAULT_DB_ALIAS]
    try:
        loader = MigrationLoader(connections[FILE_ALIAS])
        if loader.applied_migrations.keys() - loader.disk_migrations.keys():
            raise Refusal(same(FROM_THE_FUTURE))
        call_command("migrate", database=FILE_ALIAS, verbosity=0, skip_checks=True)
        yield
    finally:
        connections[FILE_ALIAS].close()
        del connections[FILE_ALIAS], connections.settings[FILE_ALIAS]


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
