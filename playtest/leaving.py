"""Deleting a table or an account. Neither takes a game away from the others who play it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from longbox.accounts.models import User
from playtest import frozen_cards, history
from playtest.models import Seat, Table, new_invitation

BIN_DAYS = 30


def put_in_bin(table: Table) -> None:
    _set_binned(table, timezone.now())


def restore(table: Table) -> None:
    _set_binned(table, None)


def empty_bin() -> None:
    for table in Table.objects.filter(binned__lt=timezone.now() - timedelta(days=BIN_DAYS)):
        leave(table.pk, table.owner_id)
    frozen_cards.forget_unused()


def leave_every_table(user: User) -> None:
    for pk in {
        *user.seats.values_list("table", flat=True),
        *user.tables.values_list("pk", flat=True),
    }:
        leave(pk, user.pk)


@transaction.atomic
def leave(pk: str, user_id: int) -> None:
    """The table passes to someone who stays. A dealt seat closes, so nobody reads its cards."""
    table = Table.objects.select_for_update().get(pk=pk)
    others = table.seats.exclude(user=None).exclude(user=user_id)
    heir = others.values_list("user", flat=True).first()
    if heir is None:
        table.delete()
        return
    seats = table.seats.filter(user=user_id)
    if not (table.is_dealt or table.game.table.shared_deck):
        seats.update(deck=None)
    kind = Seat.Kind.LEFT if table.is_dealt else Seat.Kind.FRIEND
    seats.update(kind=kind, user=None, name="", invitation=new_invitation())
    passed_on = {"owner_id": heir, "binned": None, "return_to": ""}
    history.change(table, **(passed_on if table.owner_id == user_id else {}))


def _set_binned(table: Table, when: datetime | None) -> None:
    """A friend's page learns of it through the new version."""
    if table.is_shared:
        history.change(table, binned=when)
    else:
        Table.objects.filter(pk=table.pk).update(binned=when)
        table.binned = when
