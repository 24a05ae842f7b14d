"""Finds the tables in a file. Each cell goes into a row, into a row's doubts, or into a note."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from django.utils.translation import gettext as _
from msgspec import Struct

from longbox.spreadsheets.cells import are_row_numbers, failure
from longbox.spreadsheets.files import Contents, hidden_sheets
from longbox.spreadsheets.grids import HEADER_ROWS, SEPARATORS, Grid, Line, first_rows, split

MOST_BLOCKS = 50  # tables side by side


class Headings(Protocol):
    """What one kind of file calls its columns."""

    def key(self, title: str, cells: Sequence[str] = ()) -> str | None:
        """The column that a title means, if any."""

    def is_vague(self, title: str) -> bool:
        """Whether the title may mean something else, as `No` may head the rows' own numbers."""

    def identifies(self, key: str) -> bool:
        """Whether the column says what a row is about. Every table has such a column."""


class Row(Struct, array_like=True):
    place: str  # its number as a spreadsheet shows it, after the sheet's name if there are several
    cells: dict[str, str]  # by column key; none is empty
    doubts: dict[str, str] = {}  # why a column's cell cannot be taken as it stands


@dataclass
class Table:
    title: str  # the words above its headings
    headings: dict[str, str] = field(default_factory=dict)  # as the file spells each column
    rows: list[Row] = field(default_factory=list)


@dataclass
class Tables:
    tables: list[Table] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # columns that have cells, and are not read
    skipped: list[str] = field(default_factory=list)  # a sentence for each row or sheet left out

    @property
    def notes(self) -> list[str]:
        columns = ", ".join(dict.fromkeys(self.ignored))
        unread = [_("These columns were not read: %s.") % columns] if columns else []
        return [*unread, *self.skipped]


def separator_of(text: str, headings: Headings) -> str | None:
    """The separator that gives the text a row of headings. None if the text is not a table."""
    scores = {
        separator: max(
            (_known(cells, headings) for cells in first_rows(text, separator)), default=0
        )
        for separator in SEPARATORS
        if separator in text
    }
    return max(scores, key=scores.__getitem__) if any(scores.values()) else None


def read_tables(contents: Contents, headings: Headings) -> Tables:
    if isinstance(contents, str):
        separator = separator_of(contents, headings)
        grids = [split(contents, separator)] if separator else []
    else:
        grids = contents
    reader = _Reader(headings, Tables(skipped=hidden_sheets(grids)))
    for grid in grids:
        reader.read(grid, f"{grid.name}!" if len(grids) > 1 else "")
    return reader.found


def _known(titles: Sequence[str], headings: Headings) -> int:
    """How many columns the titles name; 0 if they cannot head a table."""
    keys = {key for title in titles if title and (key := headings.key(title))}
    return len(keys) if len(keys) > 1 and any(map(headings.identifies, keys)) else 0


@dataclass
class _Reader:
    headings: Headings
    found: Tables

    def read(self, grid: Grid, prefix: str) -> None:
        lines = grid.lines
        top = enumerate(lines[:HEADER_ROWS])
        first = next((at for at, line in top if _known(line[1], self.headings)), None)
        if first is None:
            if lines:
                note = _("The sheet “%s” has no headings, and was left out.")
                self.found.skipped.append(note % grid.name)
            return
        later, seen = range(first + 1, len(lines)), {*lines[first][1]}
        starts = [first, *(at for at in later if self._heads(lines[at][1], seen))]
        above = [line for line in lines[:first] if not line[1][0].startswith("sep=")]
        for start, end in pairwise([*starts, len(lines)]):
            header, body = lines[start][1], lines[start + 1 : end]
            blocks = self._blocks(header)
            for number, cells in above:
                note = _("Row %(row)s was taken as a title: “%(text)s”.")
                self.found.skipped.append(
                    note % {"row": f"{prefix}{number}", "text": _words(cells)}
                )
            titles = above[-1][1] if above else []
            above = [body.pop()] if end < len(lines) and body and _is_title(body[-1]) else []
            for block in blocks:
                table = Table(next(filter(None, titles[block]), ""))
                part = [(n, cells[block]) for n, cells in body if any(cells[block])]
                self._fill(table, header[block], part, prefix, block.start, is_text=not grid.name)
                self.found.tables.append(table)

    def _heads(self, cells: list[str], seen: set[str]) -> bool:
        """Further down, a row is one of headings only if it holds nothing else."""
        titles = (not cell or cell in seen or self.headings.key(cell) for cell in cells)
        return all(titles) and bool(_known(cells, self.headings))

    def _blocks(self, titles: list[str]) -> list[slice]:
        """The columns of each table, where the same headings stand side by side."""
        known = [(at, title) for at, title in enumerate(titles) if self.headings.key(title)]
        starts = [at for at, title in known if title == known[0][1]]
        lead = 0 if not any(titles[: starts[0]]) else starts[0]  # such as a column of row numbers
        edges = [0, *(at - lead for at in starts[1:MOST_BLOCKS]), None]
        blocks = [slice(start, end) for start, end in pairwise(edges)]
        are_tables = all(_known(titles[block], self.headings) for block in blocks)
        return blocks if are_tables else [slice(0, None)]

    def _fill(
        self,
        table: Table,
        titles: list[str],
        lines: list[Line],
        prefix: str,
        offset: int,
        *,
        is_text: bool,
    ) -> None:
        columns: defaultdict[int, list[str]] = defaultdict(list)
        for _number, cells in lines:
            for at, cell in enumerate(cells):
                if cell:
                    columns[at].append(cell)
        keys = dict(self._keys(titles, columns))
        table.headings = {key: titles[at] for at, key in reversed(keys.items())}
        for at in sorted(columns.keys() - keys.keys()):
            title = titles[at] if at < len(titles) else ""
            self.found.ignored.append(title[:60] or _("column %d") % (offset + at + 1))
        for number, cells in lines:
            row = _row(f"{prefix}{number}", cells, keys, titles)
            if is_text and any(cells[len(titles) :]):
                row.doubts[keys[max(keys)]] = _(
                    "The row has more cells than there are headings. "
                    "Quote any text that has a separator."
                )
            unread = [cell for at, cell in enumerate(cells) if cell.isalpha() and at not in keys]
            if unread and not any(map(self.headings.identifies, row.cells)):
                note = _("Row %(row)s was left out: “%(text)s”.")
                self.found.skipped.append(note % {"row": row.place, "text": _words(cells)})
            elif row.cells or row.doubts:
                table.rows.append(row)

    def _keys(self, titles: list[str], columns: dict[int, list[str]]) -> Iterator[tuple[int, str]]:
        """Of columns with one meaning, row numbers and vague titles give way to the others."""
        rivals = defaultdict(list)
        for at, title in enumerate(titles):
            if key := self.headings.key(title, columns.get(at, ())):
                rivals[key].append(at)
        names_rows = sum(map(self.headings.identifies, rivals)) > 1
        for key, places in rivals.items():
            vague = {at for at in places if self.headings.is_vague(titles[at])}
            if self.headings.identifies(key):
                serial = {at for at in places if are_row_numbers(columns.get(at, []))}
                if names_rows and serial >= {*places} and vague >= serial:
                    continue
                places = [at for at in places if at not in serial] or places
            yield from ((at, key) for at in [at for at in places if at not in vague] or places)


def _words(cells: list[str]) -> str:
    return " ".join(filter(None, cells))[:80]


def _is_title(line: Line) -> bool:
    return sum(map(bool, line[1])) == 1


def _row(place: str, cells: list[str], keys: dict[int, str], titles: list[str]) -> Row:
    row = Row(place, {})
    for at, cell in enumerate(cells):
        if not cell or not (key := keys.get(at)):
            continue
        if cause := failure(cell):
            row.doubts[key] = cause
        if row.cells.setdefault(key, cell).casefold() != cell.casefold():
            message = _("It says “%(one)s”, but the column “%(title)s” says “%(other)s”.")
            said = {"one": row.cells[key][:40], "title": titles[at], "other": cell[:40]}
            row.doubts[key] = message % said
    return row
