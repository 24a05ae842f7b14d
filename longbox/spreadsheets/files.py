"""What an uploaded file holds: text in any usual encoding, or a workbook."""

import csv
import io
from math import inf

from django.utils.translation import gettext as _

from longbox.spreadsheets.grids import Grid
from longbox.web.errors import TooLarge
from rules.core.wording import Refusal

# What Excel, WPS and Notepad save. In Hong Kong and Taiwan that is cp950, or Big5.
ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp950", "cp1252"]
WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # XLSX, and the XLS that it replaced

Contents = str | list[Grid]


def open_file(content: bytes, limit: int) -> Contents:
    if len(content) > limit:
        raise TooLarge(_("The file is over the limit of %d MB.") % (limit // 2**20))
    if content.startswith(WORKBOOK_MARKS):
        from longbox.spreadsheets.workbooks import read_workbook  # slow to import

        return read_workbook(content, limit)
    from charset_normalizer import from_bytes  # slow to import

    # Symbols and emoji look to it like a wrong encoding, so no reading is dropped for its looks,
    # and UTF-8, which is hardly ever valid by chance, comes first.
    readings = from_bytes(
        content, cp_isolation=ENCODINGS, threshold=inf, preemptive_behaviour=False
    )
    found = min(readings, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    return check_text(None if found is None else str(found))


def check_text(text: str | None) -> str:
    if text is None or "\0" in text:
        raise Refusal(_("This file is neither text nor a workbook. Save it as UTF-8 or as XLSX."))
    return text


def hidden_sheets(grids: list[Grid]) -> list[str]:
    note = _("The hidden sheet “%s” was left out.")
    return [note % grid.name for grid in grids if grid.hidden]


def as_text(contents: Contents) -> tuple[str, list[str]]:
    """A workbook as if it were pasted, each sheet under its name, and notes on what is left out."""
    if isinstance(contents, str):
        return contents, []
    output, filled = io.StringIO(), [grid for grid in contents if grid.lines]
    writer = csv.writer(output, delimiter="\t", lineterminator="\n")
    for grid in filled:
        if len(filled) > 1:
            writer.writerow([grid.name])
        width, last = max(len(cells) for _number, cells in grid.lines), 0
        for number, cells in grid.lines:
            output.write("\n" * (number - last - 1))
            writer.writerow(cells + [""] * (width - len(cells)))
            last = number
    return output.getvalue(), hidden_sheets(contents)
