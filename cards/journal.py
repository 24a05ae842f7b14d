"""A change to the catalogue's rows, saved whole at once and then carried out in short batches.

SQLite has one writer at a time, and 40,000 cards would keep the others waiting for seconds. The
journal is small enough for one quick transaction, and whoever finds it can finish it.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection
from django.db.models import JSONField, Max, Model, QuerySet
from msgspec import json, msgpack

BATCH_ROWS = 10_000

Key = tuple[Any, ...]
Values = dict[str, Any]
Write = tuple[str, str, tuple[str, ...]]  # the model, insert, update or delete, and the columns


class Journal:
    """Reads the tables and writes nothing. It holds only while no catalogue changes."""

    def __init__(self) -> None:
        self._writes: defaultdict[Write, list[list[Any]]] = defaultdict(list)

    def merge(
        self,
        rows: QuerySet[Any],
        key: tuple[str, ...],
        wanted: Mapping[Key, Values],
        corrects: tuple[str, ...] = (),
    ) -> dict[Key, Values]:
        """Create or update a row for each key, and return every row as it will be.

        Fields named in `corrects` are written as the owner's: over earlier corrections, and marked
        so that no sync changes them.
        """
        model = rows.model
        merged = {tuple(row[name] for name in key): row for row in rows.values()}
        blank = {field.attname: field.get_default() for field in model._meta.concrete_fields}
        last_id = model.objects.aggregate(last=Max("id"))["last"] or 0
        for identity, values in wanted.items():
            if (row := merged.get(identity)) is None:
                last_id += 1
                row = merged[identity] = blank | dict(zip(key, identity, strict=True), **values)
                row |= {"corrected": [n for n in corrects if values[n]]} if corrects else {}
                row["id"] = last_id
                self.add(model, "insert", row)
                continue
            spared = set((row | values).get("corrected", ())).difference(corrects)
            changes = {k: v for k, v in values.items() if row[k] != v and k not in spared}
            if marked := set(corrects).intersection(changes):
                changes["corrected"] = sorted({*row["corrected"], *marked})
            if changes:
                row |= changes
                self.add(model, "update", changes | {"id": row["id"]})
        return merged

    def add(self, model: type[Model], verb: str, row: Values) -> None:
        """An update's or a deletion's `id` comes last."""
        encoded = _json_columns(model)
        values = [json.encode(v).decode() if k in encoded else v for k, v in row.items()]
        self._writes[model.__name__, verb, tuple(row)].append(values)

    def batches(self) -> Iterator[bytes]:
        """Inserts come first, in the order in which rows refer to each other, after deletions."""
        order = sorted(self._writes, key=lambda w: ("delete", "insert", "update").index(w[1]))
        rows = [(write, values) for write in order for values in self._writes[write]]
        for start in range(0, len(rows), BATCH_ROWS):
            runs = groupby(rows[start : start + BATCH_ROWS], itemgetter(0))
            yield zlib.compress(msgpack.encode([(w, [r[1] for r in run]) for w, run in runs]), 1)


def carry_out(batch: bytes) -> None:
    """With one statement and plain values: model instances would take ten times as long."""
    quoted = connection.ops.quote_name
    for (name, verb, columns), rows in msgpack.decode(zlib.decompress(batch)):
        model = apps.get_model("cards", name)
        table, names = quoted(model._meta.db_table), [*map(quoted, columns)]
        with connection.cursor() as cursor:
            if verb == "delete":
                model.objects.filter(id__in=[id_ for (id_,) in rows]).delete()
            elif verb == "update":
                settings = ", ".join(f"{name} = %s" for name in names[:-1])
                cursor.executemany(f"UPDATE {table} SET {settings} WHERE id = %s", rows)
            else:
                into, places = ", ".join(names), ", ".join(["%s"] * len(names))
                cursor.executemany(f"INSERT INTO {table} ({into}) VALUES ({places})", rows)
                for statement in connection.ops.sequence_reset_sql(no_style(), [model]):
                    cursor.execute(statement)


@cache
def _json_columns(model: type[Model]) -> set[str]:
    return {field.attname for field in model._meta.concrete_fields if isinstance(field, JSONField)}
