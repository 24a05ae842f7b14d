"""Cells as text, in rows that have the numbers which a spreadsheet shows."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from longbox.spreadsheets.writing import FORMULA
from longbox.web.errors import TooLarge
from rules.core.wording import Refusal

MOST_ROWS = 50_000  # below the headings
HEADER_ROWS = 12  # how far down the headings may be, below titles
MOST_CELLS = 5_000_000
SEPARATORS = ",;\t|，"
UNSEEN = re.compile(r"\r(?=\n)|[\0-\x08\x0e-\x1f\x7f\u200b\ufeff]")

Line = tuple[int, list[str]]


class Grid(NamedTuple):
    lines: list[Line]  # none is blank
    name: str = ""  # of a workbook's sheet
    hidden: bool = False


class Allowance:
    """Counts the rows and cells of one file as they are read, to refuse a huge one early."""

    def __init__(self) -> None:
        self._rows = self._cells = 0

    def spend(self, rows: int, cells: int) -> None:
        self._rows += rows
        self._cells += cells
        if self._rows > MOST_ROWS + 1 or self._cells > MOST_CELLS:
            raise TooLarge(_("The file is over the limit of 50,000 rows or 5,000,000 cells."))

    def lines(self, rows: Iterable[tuple[int, Iterable[object]]]) -> list[Line]:
        lines = []
        for number, values in rows:
            cells = ["" if value is None else _text(value) for value in values]
            self.spend(any(cells), len(cells) or 1)
            if any(cells):
                lines.append((number, cells))
        return lines


def split(text: str, separator: str) -> Grid:
    return Grid(Allowance().lines(_records(text, separator)))


def first_rows(text: str, separator: str) -> Iterator[list[str]]:
    """Where the headings may be. Each line is split alone, as the text may be no table at all."""
    lines = (line[:10_000] for line in io.StringIO(text, newline=None))
    rows = (next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in lines)
    return islice(filter(any, rows), HEADER_ROWS)


def _records(text: str, separator: str) -> Iterator[tuple[int, Iterable[str]]]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            yield number, map(_unescaped, cells)
    except csv.Error as error:
        message = _("The table cannot be read at line %(line)d: %(why)s.")
        raise Refusal(message % {"line": reader.line_num, "why": error}) from error


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return UNSEEN.sub("", str(value)).replace("\xa0", " ").strip()
