"""A collection as a table or as typed lines: how many of each printing."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.headings import CardHeadings, is_foil
from decks import limits
from decks.collection.counts import by_printing
from decks.formats.lines import LONGEST, Line, exactly, plain, read_line
from decks.formats.rows import COLUMNS, COPIES, read_row, tables_of, text_of
from longbox.spreadsheets.files import Contents
from longbox.spreadsheets.tables import Table
from longbox.spreadsheets.writing import write_csv
from longbox.web.language import interface_language
from rules.core.cards import Pool
from rules.core.wording import Refusal

HEADINGS = CardHeadings(COLUMNS, vague=(*COPIES, "title"))  # beside Owned, Copies is what is wanted
NAMED_ROWS = 20
Placed = tuple[object, str, Line]  # where a row is, its words, and what they say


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
    if isinstance(contents, str) and contents.strip() and not found.tables:
        rows = _typed_rows(contents, pool)
    elif found.tables and all("count" in table.headings for table in found.tables):
        rows = _table_rows(found.tables, pool)
    else:
        raise Refusal(_("The table needs a header row with Count and Number (or Name)."))
    counts: Counter[str] = Counter()
    faults = []
    for place, text, line in rows:
        if line.is_read and line.counted:
            counts[line.keys[0]] += line.copies
        else:
            faults.append(_fault(place, text, line, pool))
        if faults[NAMED_ROWS:]:
            faults[-1] = "…"
            break
    if faults:
        raise Refusal(" ".join([_("Nothing was imported."), *faults]))
    return ReadCollection(by_printing(counts, pool), found.notes)


def _table_rows(tables: list[Table], pool: Pool) -> Iterator[Placed]:
    for row in (row for table in tables for row in table.rows):
        if not row.cells.keys() & {"count", "foil"}:
            continue  # a checklist leaves the count empty for what is not owned
        line = read_row(row, pool, row.cells.get("count", "0"))
        if line and (line.doubt or "count" in row.cells or is_foil(row.cells["foil"])):
            yield row.place, text_of(row), line._replace(counted="count" in row.cells)


def _typed_rows(text: str, pool: Pool) -> Iterator[Placed]:
    """As a booster is read off: a card is one copy, and a line may have several numbers."""
    for number, raw in enumerate(text.splitlines(), 1):
        if not (words := plain(raw[: LONGEST * 2])):
            continue
        lines = [read_line(words, pool)]
        if not lines[0].is_read and len(words) <= LONGEST:
            each = [Line(1, exactly(word, pool), word) for word in re.findall(r"[^,;、 ]+", words)]
            lines = each if each and all(line.is_read for line in each) else lines
        yield from ((number, raw, line._replace(counted=True)) for line in lines)


def _fault(place: object, text: str, line: Line, pool: Pool) -> str:
    language = interface_language()
    cards = ", ".join(f"{pool[k].text_in(language).name} ({k})" for k in line.keys[:5] if k in pool)
    fault = _("At line %(line)s (“%(text)s”): %(cause)s") % {
        "line": place,
        "text": limits.one_line(text, 60),
        "cause": line.doubt or _("It does not name one card and a count."),
    }
    return f"{fault} {_('It may be %s.') % cards}" if line.keys[1:] else fault
