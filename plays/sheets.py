"""Plays as rows of a spreadsheet, out and in. A file is taken whole or not at all."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import Any, Final

import msgspec
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext as _

from cards.headings import CardHeadings
from cards.search.folding import name_key
from longbox.accounts.guests import account_for
from longbox.api.complaints import complaint
from longbox.spreadsheets.files import open_file
from longbox.spreadsheets.tables import Row, read_tables
from longbox.spreadsheets.writing import write_csv
from longbox.web.language import in_both_languages
from plays.columns import Column, columns_of
from plays.dates import dates_of
from plays.models import Play
from plays.record import Entry, add_new
from rules.core.game import Game
from rules.core.wording import Refusal

MAX_BYTES: Final = 4 * 2**20
MOST_FAULTS: Final = 10
OTHER_HEADINGS: Final = {
    "date": ("day", "played", "date played", "时间"),
    "deck": ("my deck", "deck name", "牌组", "套牌"),
    "hero": ("identity",),
    "scenario": ("scenario", "剧本"),
    "mode": ("difficulty", "难度"),
    "against": ("opponent", "opponent deck", "vs", "match-up", "对手卡组"),
    "result": ("outcome", "win/loss", "w/l", "胜负"),
    "notes": ("note", "comment", "comments", "备注"),
}


class Imported(msgspec.Struct):
    added: int
    already_there: int
    notes: list[str]  # on what was not read


def write(game: Game, plays: Iterable[Play]) -> str:
    columns = columns_of(game)
    rows = ([column.shown(getattr(play, column.key)) for column in columns] for play in plays)
    return write_csv([[str(column.label) for column in columns], *rows])


def take_in(request: HttpRequest, game: Game, file: UploadedFile) -> Imported:
    reader = _Reader(columns_of(game))
    found = read_tables(open_file(file.read(MAX_BYTES + 1), MAX_BYTES), reader)
    if not (rows := [row for table in found.tables for row in table.rows]):
        raise Refusal(_("The file has no plays. It needs headings, with Date and Result."))
    dates = dates_of([row.cells.get("date", "") for row in rows])
    entries, faults = [], []
    for row in rows:
        try:
            entries.append(reader.entry(row, dates))
        except Refusal as refusal:
            faults.append(_("Row %(row)s: %(why)s") % {"row": row.place, "why": refusal})
            if len(faults) == MOST_FAULTS:
                break
    if faults:
        raise Refusal(" ".join([_("Nothing was imported."), *faults]))
    added = add_new(account_for(request), game, entries)
    return Imported(added, len(entries) - added, found.notes)


class _Reader(CardHeadings):
    def __init__(self, columns: list[Column]) -> None:
        self.columns = {column.key: column for column in columns}
        self.names = {c.key: _names(c) for c in columns if c.choices is not None}
        super().__init__(
            {c.key: (*in_both_languages(c.label), *OTHER_HEADINGS[c.key]) for c in columns}
        )

    def identifies(self, key: str) -> bool:
        return key == "result"

    def entry(self, row: Row, dates: dict[str, date | None]) -> Entry:
        if row.doubts:
            raise Refusal(" ".join(row.doubts.values()))
        given = {key: self._value(key, cell, dates) for key, cell in row.cells.items()}
        try:
            return msgspec.convert(given, Entry)
        except msgspec.ValidationError as error:
            raise Refusal(complaint(str(error))[1]) from error

    def _value(self, key: str, cell: str, dates: dict[str, date | None]) -> Any:
        if key != "date" and key not in self.names:
            return cell
        meant = {dates[cell]} - {None} if key == "date" else self.names[key].get(name_key(cell), ())
        said = {"value": cell[:40], "column": self.columns[key].label}
        if not meant:
            raise Refusal(_("“%(value)s” is not a known value of %(column)s.") % said)
        if len(meant) > 1:
            either = " / ".join(sorted(map(self.columns[key].shown, meant)))
            raise Refusal(_("“%(value)s” could be %(either)s.") % {**said, "either": either})
        return next(iter(meant))


def _names(column: Column) -> dict[str, set[str]]:
    """A whole label or a key goes before another's shorter name."""
    whole: dict[str, set[str]] = defaultdict(set)
    other: dict[str, set[str]] = defaultdict(set)
    for key, term in (column.choices or {}).items():
        for names, spellings in ((whole, (key, *term.label)), (other, term.aliases)):
            for name in spellings:
                names[name_key(name)].add(key)
    return other | whole
