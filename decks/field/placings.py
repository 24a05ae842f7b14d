"""How a deck did at an event."""

import datetime
from typing import Annotated

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from decks import limits
from decks.models import SavedDeck


class Placing(Struct, frozen=True, forbid_unknown_fields=True):
    event: str
    date: datetime.date
    place: Annotated[int, Meta(ge=1, le=limits.PLACE)]
    top: bool = False  # among the best so many, which were not ranked
    version: Annotated[int, Meta(ge=1, le=2**31 - 1)] | None = None  # of the deck that was played
    outdated: bool = False  # whether the deck's cards have changed since; the server works it out

    @property
    def occasion(self) -> tuple[datetime.date, str]:
        return self.date, self.event.casefold()

    @property
    def label(self) -> str:
        if self.top and self.place > 1:
            return _("Top %d") % self.place
        return {1: _("Winner"), 2: _("Runner-up")}.get(self.place, _("Place %d") % self.place)

    @property
    def as_json(self) -> str:
        return msgspec.json.encode(self).decode()


def placings_of(saved: SavedDeck) -> list[Placing]:
    return msgspec.convert(saved.placings, list[Placing])
