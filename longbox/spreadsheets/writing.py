"""Rows as a file in which no text is ever run as a formula."""

import csv
import io
import re
from collections.abc import Iterable

FORMULA = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    """The mark at the start makes Excel read UTF-8; an apostrophe keeps text from being run."""
    output = io.StringIO()
    csv.writer(output).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return "\ufeff" + output.getvalue()


def write_xlsx(title: str, rows: Iterable[Iterable[str | int]]) -> bytes:
    from openpyxl import Workbook  # slow to import
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    workbook = Workbook(write_only=True)
    tab = workbook.create_sheet(title)
    tab.freeze_panes = "B2"
    tab.column_dimensions["A"].number_format = "@"  # numbers typed later keep their zeros

    def as_text(value: str) -> object:
        cell = WriteOnlyCell(tab, ILLEGAL_CHARACTERS_RE.sub("", value))
        cell.data_type, cell.quotePrefix = "s", value.startswith("=")
        return cell

    for row in rows:
        tab.append([v if isinstance(v, int) else as_text(v) if v else None for v in row])
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()
