"""CSV as spreadsheets really write and read it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from rules.core.wording import Refusal, Text

SEPARATORS = ",;\t|，"
HEADER_ROWS = 12  # how far down a header may be, below titles and empty rows
FORMULA = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")
BROKEN = Text("The table cannot be read at line {line}: {why}.", "表格第{line}行无法读取：{why}。")

Columns = Mapping[str, Sequence[str]]  # each column's key, and the headings that mean it


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    """The mark at the start makes Excel read UTF-8; an apostrophe keeps text from being run."""
    output = io.StringIO()
    csv.writer(output).writerows(
        [f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    return "\ufeff" + output.getvalue()


def find_header(text: str, columns: Columns) -> tuple[int, str, dict[str, int]] | None:
    """The first line to name two columns: its index, its separator and the columns' places."""
    known = {_folded(title): key for key, titles in columns.items() for title in (key, *titles)}
    for index, line in enumerate(islice(io.StringIO(text, newline=None), HEADER_ROWS)):
        for separator in SEPARATORS:
            cells = next(csv.reader([line[:2000]], delimiter=separator, skipinitialspace=True))
            places: dict[str, int] = {}
            for place, cell in enumerate(cells):
                if key := known.get(_folded(cell)):
                    places.setdefault(key, place)
            if len(places) > 1:
                return index, separator, places
    return None


def read_csv(text: str, columns: Columns) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row below the header that says anything, with its line number."""
    header = find_header(text, columns)
    if header is None:
        return
    index, separator, places = header
    lines = islice(io.StringIO(text, newline=None), index, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        titles = next(reader)
        for cells in reader:
            row = {key: unescaped(cells[at]) for key, at in places.items() if at < len(cells)}
            if cells != titles and any(row.values()):
                yield index + reader.line_num, dict.fromkeys(places, "") | row
    except csv.Error as error:
        raise Refusal(BROKEN.format(line=index + reader.line_num, why=error)) from error


def _folded(title: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", title))).casefold()


def unescaped(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
