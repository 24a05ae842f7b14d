"""A friend's way into a seat: a secret link that works once."""

from typing import Any

import msgspec
from django.db import transaction
from django.db.models import F
from django.http import Http404

from longbox.accounts.models import User
from longbox.web.errors import Conflict
from playtest import history, tables
from playtest.models import Seat, Table, new_invitation
from rules.core.decks import Deck
from rules.core.wording import Text

SEAT_TAKEN = Text(
    "Someone has taken this seat. If that was you, sign in, or ask the host for a new link.",
    "该座位已有人入座。如果是你本人，请登录，或请房主重新发送链接。",
)
ALREADY_SEATED = Text(
    "You already sit at this table. This link is for your friend.",
    "你已在这张牌桌入座，此链接是给你的朋友的。",
)


def invited_seat(invitation: str) -> Seat:
    seats = Seat.objects.filter(invitation=invitation, kind=Seat.Kind.FRIEND, table__binned=None)
    if seat := seats.select_related("table").first():
        return seat
    raise Http404


def check_open_to(seat: Seat, user_id: int | None) -> None:
    if seat.table.seats_of(user_id):
        raise Conflict(ALREADY_SEATED)
    if not seat.is_open:
        raise Conflict(SEAT_TAKEN)


def join(seat: Seat, user: User, deck: Deck | None, name: str = "") -> Table:
    """Give the seat to the first person who asks, so that not even the host can look in later."""
    check_open_to(seat, user.pk)
    taken: dict[str, Any] = {"user": user, "name": name or tables.name_of(user)}
    if tables.needs_deck(seat.table, seat):
        tables.check_playable(seat.table.game, deck, seat.index)
        taken["deck"] = msgspec.to_builtins(deck)
    with transaction.atomic():
        table = Table.objects.select_for_update().get(pk=seat.table_id)
        still_open = table.seats.filter(invitation=seat.invitation, user=None)
        if not still_open.update(**taken):
            raise Conflict(SEAT_TAKEN)
        history.change(table)
        if not table.is_dealt and tables.has_every_deck(table):
            tables.deal(table)
    return table


def invite_again(table: Table, index: int) -> None:
    """Free a friend's seat under a new link. Whoever sits there must have agreed."""
    with transaction.atomic():
        history.change(table)  # first: it fails if someone has sat down meanwhile
        seats = table.seats.filter(index=index)
        if table.is_dealt:
            seats.exclude(user=None).update(handovers=F("handovers") + 1)
        seats.update(user=None, name="", invitation=new_invitation())
    vars(table).pop("seating", None)  # read them afresh
