"""A deck as a spreadsheet: one row for each card."""

import json
from collections.abc import Iterator
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.headings import CardHeadings
from decks import limits
from decks.formats import rows
from decks.formats.base import Draft, Format
from decks.formats.headings import heading_named
from decks.formats.placing import Listed, place_certain, place_doubtful
from longbox.spreadsheets.tables import Row, Table, separator_of
from longbox.spreadsheets.writing import write_csv
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Refusal

COLUMNS = {
    **rows.COLUMNS,
    "section": ("board", "zone", "分区", "区域"),
    "deck": ("deck name", "卡组", "卡组名", "卡组名称", "牌组"),
    "options": ("选项",),
}
HEADINGS = CardHeadings(COLUMNS, vague=(*rows.OWNED, "title"))
CARD_HEADINGS = CardHeadings(rows.COLUMNS)


class Spreadsheet(Format):
    key = "csv"
    label = gettext_lazy("Spreadsheet (CSV)")
    extension = "csv"
    content_type = "text/csv; charset=utf-8"
    order = 80
    has_lines = True

    def recognises(self, text: str) -> bool:
        return separator_of(text, CARD_HEADINGS) is not None and not text.startswith("# Longbox")

    def read(self, text: str, draft: Draft) -> None:
        found = rows.tables_of(text, HEADINGS, draft.pool)
        for note in found.notes:
            draft.note(note)
        decks: dict[str, list[tuple[Table, Row]]] = {}
        for name, table, row in _rows(found.tables, draft.game):
            decks.setdefault(name, []).append((table, row))
        if len(decks) > limits.IMPORT_DECKS:
            raise limits.too_many_decks()
        draft.others = [Draft(draft.game, draft.pool, draft.picks, n) for n in range(1, len(decks))]
        for each, (name, its_rows) in zip([draft, *draft.others], decks.items(), strict=False):
            each.name = name
            lines = [line for table, row in its_rows if (line := _read_row(each, table, row))]
            place_certain(each, lines)
            place_doubtful(each, lines)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        grid: list[list[object]] = [
            [count, key, pool[key].text_in(language).name if key in pool else "", section, "", ""]
            for section, cards in deck.sections.items()
            for key, count in cards.items()
            if count
        ] or [[""] * 6]
        grid[0][-2:] = deck.name, json.dumps(deck.options)
        return write_csv([["Count", "Number", "Name", "Section", "Deck", "Options"], *grid])


def _rows(tables: list[Table], game: Game) -> Iterator[tuple[str, Table, Row]]:
    """Each row with its deck's name, which holds until another is given.

    A Deck cell, or the title over one of several tables, may name a section instead.
    """
    name = ""
    for table in tables:
        label, section = table.title if tables[1:] and "deck" not in table.headings else "", ""
        for row in table.rows:
            if label := row.cells.get("deck", label):
                if "section" not in table.headings and heading_named(game, label):
                    section = label
                else:
                    name, section = label, ""
            if section:
                row.cells["section"] = section
            yield name, table, row


def _read_row(draft: Draft, table: Table, row: Row) -> Listed | None:
    cells, number, text = row.cells, int(row.place), rows.text_of(row)
    draft.as_written = "options" in table.headings  # only our own tables have that column
    if "count" not in table.headings:
        draft.note(_("No column is headed Count, so each row was read as one copy."))
    try:
        draft.options |= msgspec.json.decode(cells.get("options", "{}"), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(_("The options on line %d are not JSON.") % number) from error
    count = cells.get("count", "" if "count" in table.headings else "1")
    line = rows.read_row(row, draft.pool, count, draft.picks.get((number, text)))
    if line is None:
        return None
    if draft.as_written and not (line.keys or line.doubt or "name" in cells) and "code" in cells:
        line = line._replace(keys=(cells["code"],))  # a card that the catalogue lacks
    words = cells.get("section", "")
    section = heading_named(draft.game, words) if words else None
    return Listed(number, text, line, (words if section is None else section) or None)


FORMATS = (Spreadsheet(),)
