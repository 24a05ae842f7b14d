"""Brings a table in line with what a source says, in a few queries and sparing corrections."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import connection
from django.db.models import JSONField, Model, QuerySet
from msgspec.json import encode

Key = tuple[Any, ...]
Values = dict[str, Any]


def merge(
    rows: QuerySet[Any],
    key: tuple[str, ...],
    wanted: Mapping[Key, Values],
    *,
    corrects: tuple[str, ...] = (),
) -> dict[Key, int]:
    """Create or update a row for each key, and return the id of every row by its key.

    Fields named in `corrects` are written as the owner's: over earlier corrections, and marked so
    that no sync changes them.
    """
    model = rows.model
    stored = {tuple(row[name] for name in key): row for row in rows.values()}
    new, altered = [], []
    for identity, values in wanted.items():
        row = stored.get(identity)
        if row is None:
            marks = {"corrected": [name for name in corrects if values[name]]} if corrects else {}
            new.append(dict(zip(key, identity, strict=True), **values, **marks))
            continue
        spared = set(row.get("corrected", ())).difference(corrects)
        changes = {k: v for k, v in values.items() if row[k] != v and k not in spared}
        if marked := set(corrects).intersection(changes):
            changes["corrected"] = sorted({*row["corrected"], *marked})
        if changes:
            altered.append(row | changes)
    insert(model, new)
    update(model, altered)
    if not new:
        return {identity: row["id"] for identity, row in stored.items()}
    return {row[1:]: row[0] for row in rows.values_list("id", *key)}


# A sync keeps every other writer waiting, and making a model instance and its SQL for each row
# would take most of that time. So these two give the database one statement and plain values.


def insert(model: type[Model], rows: list[Values]) -> None:
    """Whatever a row leaves out takes its field's default."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    defaults = {field.attname: field.get_default() for field in fields}
    names, places = ", ".join(map(_quoted, defaults)), ", ".join(["%s"] * len(defaults))
    statement = f"INSERT INTO {_quoted(model._meta.db_table)} ({names}) VALUES ({places})"
    _for_each(model, statement, list(defaults), (defaults | row for row in rows))


def update(model: type[Model], rows: list[Values]) -> None:
    """Every row has an `id` and the same other fields."""
    if rows:
        names = [name for name in rows[0] if name != "id"]
        settings = ", ".join(f"{_quoted(name)} = %s" for name in names)
        statement = f"UPDATE {_quoted(model._meta.db_table)} SET {settings} WHERE id = %s"
        _for_each(model, statement, [*names, "id"], rows)


def _for_each(model: type[Model], statement: str, names: list[str], rows: Iterable[Values]) -> None:
    json = {field.attname for field in model._meta.concrete_fields if isinstance(field, JSONField)}
    values = [[encode(row[n]).decode() if n in json else row[n] for n in names] for row in rows]
    if values:
        with connection.cursor() as cursor:
            cursor.executemany(statement, values)


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)
