"""Small files, made as a spreadsheet program would save them."""

import io
import zipfile

from openpyxl import Workbook

ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "gbk")


def workbook(*rows, change=lambda book: None):
    book, output = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(output)
    return output.getvalue()


def add_sheet(title, *rows, state="visible"):
    def change(book):
        tab = book.create_sheet(title)
        tab.sheet_state = state
        for row in rows:
            tab.append(row)

    return change


def saved_every_way(table):
    """A comma-separated table in each encoding, and as a workbook."""
    rows = [line.split(",") for line in table.splitlines()]
    return [*(table.encode(encoding) for encoding in ENCODINGS), workbook(*rows)]


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()
