"""A friend's way into a seat: a secret link that works once."""

from typing import Any

import msgspec
from django.db import transaction
from django.db.models import F
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from longbox.accounts.models import User
from longbox.web.errors import Conflict
from playtest import history, proposals, seating, tables
from playtest.models import Disclosure, Seat, Table, new_invitation
from rules.core.decks import Deck
from rules.core.wording import Refusal


def invited_seat(invitation: str) -> Seat:
    seats = Seat.objects.filter(kind=Seat.Kind.FRIEND, table__binned=None)
    return get_object_or_404(seats.select_related("table"), invitation=invitation)


def check_open_to(seat: Seat, user_id: int | None) -> None:
    if seat.table.seats_of(user_id):
        raise Conflict(_("You already sit at this table. This link is for your friend."))
    if not seat.is_open:
        raise Conflict(
            _(
                "Someone has taken this seat. If that was you, sign in, or ask the host for a "
                "new link."
            )
        )


def join(seat: Seat, user: User, deck: Deck | None, name: str = "") -> Table:
    """Give the seat to the first person who asks, so that not even the host can look in later."""
    check_open_to(seat, user.pk)
    taken: dict[str, Any] = {"user": user, "name": name or seating.name_of(user)}
    if seating.needs_deck(seat.table, seat):
        seating.check_playable(seat.table.game, deck, seat.index)
        taken["deck"] = msgspec.to_builtins(deck)
    with transaction.atomic():
        table = Table.objects.select_for_update().get(pk=seat.table_id)
        check_open_to(invited_seat(seat.invitation), user.pk)  # again, now that the table is locked
        table.seats.filter(pk=seat.pk).update(**taken)
        history.change(table)
        if not table.is_dealt and seating.has_every_deck(table):
            tables.deal(table)
    return table


def ask_for_new_link(table: Table, index: int) -> None:
    host = table.seats_of(table.owner_id)
    seat = next((seat for seat in table.seating if seat.index == index), None)
    if seat is None or seat.kind != Seat.Kind.FRIEND or index in host:
        raise Refusal(_("Only a friend's seat has a link."))
    proposal = proposals.Proposal("invite", host[0], emptied=index)
    if proposals.ask(table, proposal, [] if seat.is_open else [index]):
        invite_again(table, index)


def invite_again(table: Table, index: int) -> None:
    """Free a friend's seat under a new link. Whoever sits there must have agreed."""
    with transaction.atomic():
        history.change(table)  # first: it fails if someone has sat down meanwhile
        seats = table.seats.filter(index=index)
        if table.is_dealt:
            seats.exclude(user=None).update(handovers=F("handovers") + 1)
        Disclosure.objects.filter(ending__table=table).delete()  # agreed with whoever sat there
        seats.update(user=None, name="", refused=False, invitation=new_invitation())
    vars(table).pop("seating", None)  # read them afresh
