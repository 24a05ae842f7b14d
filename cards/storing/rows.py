"""Brings a table in line with what a source says, in a few queries and sparing corrections."""

from collections.abc import Mapping
from typing import Any

from django.db.models import QuerySet

Key = tuple[Any, ...]
Values = dict[str, Any]

BATCH = 500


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
            new.append(model(**dict(zip(key, identity, strict=True)), **values, **marks))
            continue
        spared = set(row.get("corrected", ())).difference(corrects)
        changes = {k: v for k, v in values.items() if row[k] != v and k not in spared}
        if marked := set(corrects).intersection(changes):
            changes["corrected"] = sorted({*row["corrected"], *marked})
        if changes:
            altered.append(model(**row | changes))
    model.objects.bulk_create(new, BATCH)
    update(altered, [f.name for f in model._meta.concrete_fields if not f.primary_key])
    ids = {identity: row["id"] for identity, row in stored.items()}
    return ids | {tuple(getattr(row, name) for name in key): row.id for row in new}


def update(rows: list[Any], fields: list[str]) -> None:
    """Save whole rows. An upsert does it many times faster than `bulk_update`."""
    if rows:
        type(rows[0]).objects.bulk_create(
            rows, BATCH, update_conflicts=True, unique_fields=["id"], update_fields=fields
        )
