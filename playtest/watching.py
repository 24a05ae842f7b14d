"""A table's watching link, which shows anyone who has it what is public."""

from django.http import Http404

from playtest.models import Table, new_invitation


def allow(table: Table) -> None:
    Table.objects.filter(pk=table.pk, watching_key=None).update(watching_key=new_invitation())
    table.refresh_from_db(fields=["watching_key"])


def stop(table: Table) -> None:
    table.watching_key = None
    table.save(update_fields=["watching_key"])


def watched(key: str) -> Table:
    if table := Table.objects.filter(watching_key=key, binned=None).first():
        return table
    raise Http404
