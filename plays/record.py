"""Keeping a player's results."""

import datetime
from collections import Counter
from typing import Annotated, Any, Final, Literal

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple

from longbox.accounts.models import User
from longbox.web.errors import TooLarge
from plays.columns import STANDARD, columns_of
from plays.models import Play
from rules.core.game import Game
from rules.core.wording import Refusal

MOST_PLAYS: Final = 20_000  # of one game, for one account

Name = Annotated[str, Meta(max_length=200)]


class Entry(Struct):
    """A result. `hero`, `scenario` and `mode` are for a game against scenarios, else `against`."""

    date: datetime.date
    result: Literal["won", "lost", "drawn"]
    deck: Name = ""
    against: Name = ""
    hero: Name = ""
    scenario: Name = ""
    mode: Name = ""
    notes: Annotated[str, Meta(max_length=500)] = ""


FACTS: Final = Entry.__struct_fields__


def plays_of(user: Any, game: Game) -> QuerySet[Play]:
    return Play.objects.filter(owner=user.pk or 0, game=game.slug)


def add(user: User, game: Game, entry: Entry) -> Play:
    _check(game, entry)
    return _store(user, game, [entry])[0]


@transaction.atomic
def add_new(user: User, game: Game, entries: list[Entry]) -> int:
    """Adds those that the record lacks, so that a file can be imported again. Says how many."""
    known, new = Counter(plays_of(user, game).values_list(*FACTS)), []
    for entry in (_with_mode(game, entry) for entry in entries):
        known[astuple(entry)] -= 1
        if known[astuple(entry)] < 0:
            new.append(entry)
    return len(_store(user, game, new))


def _store(user: User, game: Game, entries: list[Entry]) -> list[Play]:
    if plays_of(user, game).count() + len(entries) > MOST_PLAYS:
        raise TooLarge(_("An account keeps at most %d plays of one game.") % MOST_PLAYS)
    rows = (Play(owner=user, game=game.slug, **asdict(_with_mode(game, e))) for e in entries)
    return Play.objects.bulk_create(rows, batch_size=500)


def _with_mode(game: Game, entry: Entry) -> Entry:
    entry.mode = entry.mode or (STANDARD if game.table.cooperative else "")
    return entry


def _check(game: Game, entry: Entry) -> None:
    columns = {column.key: column for column in columns_of(game)}
    for key, value in asdict(entry).items():
        if value and key not in columns:
            raise Refusal(_("A result in this game has no “%s”.") % key)
        if value and (choices := columns[key].choices) is not None and value not in choices:
            said = {"value": value, "column": columns[key].label}
            raise Refusal(_("“%(value)s” is not a known value of %(column)s.") % said)
