"""The sheets of an XLSX file, as a spreadsheet program shows them."""

import io
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape

from longbox.spreadsheets.cells import NO_RESULT
from longbox.spreadsheets.grids import Allowance, Grid, Line
from longbox.web.errors import TooLarge
from rules.core.wording import Refusal

UNZIPPED = 10  # times the limit of the file itself
MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
HAS_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")


def read_workbook(content: bytes, limit: int) -> list[Grid]:
    try:
        parts = ZipFile(io.BytesIO(content)).infolist()
        if sum(part.file_size for part in parts) > limit * UNZIPPED:
            message = _("Unzipped, the workbook is over the limit of %d MB.")
            raise TooLarge(message % (limit * UNZIPPED // 2**20))
        return list(_grids(content))
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib and openpyxl each fail in many ways
        raise Refusal(_("This is not a workbook that can be read. Save it as XLSX.")) from error


def _grids(content: bytes) -> Iterator[Grid]:
    allowance, formulas = Allowance(), None
    for place, tab in enumerate(_tabs(content, results=True)):
        if tab.sheet_state != "visible":
            yield Grid([], tab.title, hidden=True)
            continue
        # openpyxl's streaming mode, which keeps memory bounded, does not report merged cells.
        with tab._get_source() as source:
            xml = source.read()
        typed = tab
        if HAS_FORMULA.search(xml):
            formulas = formulas or _tabs(content, results=False)
            typed = formulas[place]
        lines = allowance.lines(enumerate(_rows(tab, typed), 1))
        for area in MERGED.findall(xml):
            _fill_down(lines, area.decode(), allowance)
        yield Grid(lines, tab.title)


def _tabs(content: bytes, *, results: bool) -> list[Any]:
    tabs: list[Any] = load_workbook(
        io.BytesIO(content), read_only=True, data_only=results
    ).worksheets
    for tab in tabs:
        tab.reset_dimensions()  # some programs write wrong ones, which would cut rows off
    return tabs


def _rows(tab: Any, typed: Any) -> Iterator[Iterator[object]]:
    if typed is tab:
        return (map(_value, row, row) for row in tab.rows)
    return (map(_value, *rows) for rows in zip(tab.rows, typed.rows, strict=True))


def _value(cell: Any, typed: Any) -> object:
    if cell.value is None and typed.data_type == "f" and cell.data_type != "str":
        return NO_RESULT  # a formula whose result is the empty text has the type `str`
    return unescape(cell.value) if isinstance(cell.value, str) else cell.value


def _fill_down(lines: list[Line], area: str, allowance: Allowance) -> None:
    """A cell that is merged over several rows belongs to each of them."""
    column, top, _right, bottom = range_boundaries(area)
    start = bisect_left(lines, top, key=lambda line: line[0])
    end = bisect_right(lines, bottom, key=lambda line: line[0])
    if start < end and lines[start][0] == top and column <= len(lines[start][1]):
        allowance.spend(0, (end - start) * column)
        for _number, cells in lines[start + 1 : end]:
            cells += [""] * (column - len(cells))
            cells[column - 1] = lines[start][1][column - 1]
