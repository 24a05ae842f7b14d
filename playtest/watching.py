"""A table's watching link, which shows anyone who has it what is public."""

from django.shortcuts import get_object_or_404

from playtest.models import Table, new_invitation


def allow(table: Table) -> None:
    Table.objects.filter(pk=table.pk, watching_key=None).update(watching_key=new_invitation())
    table.refresh_from_db(fields=["watching_key"])


def stop(table: Table) -> None:
    table.watching_key = None
    table.save(update_fields=["watching_key"])


def watched(key: str) -> Table:
    return get_object_or_404(Table, watching_key=key, binned=None)
