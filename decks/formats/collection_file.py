"""A collection as a table: how many of each printing."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.headings import CardHeadings, is_foil
from decks import limits
from decks.collection.counts import by_printing
from decks.formats.rows import COLUMNS, COPIES, read_row, tables_of, text_of
from longbox.spreadsheets.files import Contents
from longbox.spreadsheets.writing import write_csv
from longbox.web.language import interface_language
from rules.core.cards import Pool
from rules.core.wording import Refusal

HEADINGS = CardHeadings(COLUMNS, vague=(*COPIES, "title"))  # beside Owned, Copies is what is wanted
NAMED_ROWS = 20


class ReadCollection(NamedTuple):
    counts: dict[str, int]
    notes: list[str]


def to_csv(counts: Mapping[str, int], pool: Pool, language: str) -> str:
    rows: list[tuple[object, ...]] = [("Count", "Number", "Name", "Set")]
    for key, count in sorted(counts.items()):
        card, printing = pool.get(key), pool.printing(key)
        name = card.text_in(language).name if card else ""
        rows.append((count, key, name, printing.set if printing else ""))
    return write_csv(rows)


def read_collection(contents: Contents, pool: Pool) -> ReadCollection:
    """All of the rows, or a refusal that names those which cannot be read."""
    if isinstance(contents, str):
        limits.check_list(contents, lines=limits.COLLECTION_LINES)
    found = tables_of(contents, HEADINGS, pool)
    if not found.tables or not all("count" in table.headings for table in found.tables):
        raise Refusal(_("The table needs a header row with Count and Number (or Name)."))
    counts: Counter[str] = Counter()
    faults = []
    for row in (row for table in found.tables for row in table.rows):
        if not row.cells.keys() & {"count", "foil"}:
            continue  # a checklist leaves the count empty for what is not owned
        line = read_row(row, pool, row.cells.get("count", "0"))
        if line and line.is_read and "count" in row.cells:
            counts[line.keys[0]] += line.copies
        elif line and (line.doubt or "count" in row.cells or is_foil(row.cells["foil"])):
            cards = ", ".join(
                f"{pool[key].text_in(interface_language()).name} ({key})" for key in line.keys[:5]
            )
            fault = _("At line %(line)s (“%(text)s”): %(cause)s") % {
                "line": row.place,
                "text": limits.one_line(text_of(row), 60),
                "cause": line.doubt or _("It does not name one card and a count."),
            }
            faults.append(f"{fault} {_('It may be %s.') % cards}" if line.keys[1:] else fault)
    if faults:
        more = ["…"] if faults[NAMED_ROWS:] else []
        raise Refusal(" ".join([_("Nothing was imported."), *faults[:NAMED_ROWS], *more]))
    return ReadCollection(by_printing(counts, pool), found.notes)
