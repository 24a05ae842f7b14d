"""Reads a CSV, XLSX or JSON file into rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any
from zipfile import ZipFile

import msgspec
from msgspec import Struct, field

from cards.own.columns import WORDS, headings_of, worded
from cards.search.folding import HAN, name_key
from longbox.spreadsheets import BROKEN, HEADER_ROWS, find_header, unescaped
from longbox.web.errors import TooLarge
from rules.core.game import Game
from rules.core.wording import EN, ZH, Refusal, Text

MAX_BYTES = 20 * 2**20
MAX_UNZIPPED = 10 * MAX_BYTES
MAX_ROWS = 50_000
MAX_COLUMNS = 100
FORMAT = 1
UNSEEN = re.compile(r"\r(?=\n)|[\0-\x08\x0e-\x1f\x7f]")  # control codes, which XLSX cannot hold
ZIP_MARK, OLD_EXCEL_MARK = b"PK", b"\xd0\xcf\x11\xe0"

TOO_BIG = Text("The file is over the limit of 20 MB.", "文件超过了20 MB的上限。")
TOO_LONG = Text("The file is over the limit of 50,000 rows.", "文件超过了50,000行的上限。")
NOT_UTF8 = Text(
    "The file is not UTF-8 text. In Excel, choose Save As and “CSV UTF-8”, or save it as XLSX.",
    "文件不是 UTF-8 编码。请在 Excel 中选择“另存为”→“CSV UTF-8”，或另存为 XLSX。",
)
NOT_XLSX = Text(
    "This is not a workbook that can be read. Save it as XLSX.", "无法读取该工作簿，请另存为 XLSX。"
)
NOT_JSON = Text("The JSON is not a list of cards: {why}.", "该 JSON 不是卡牌列表：{why}。")
NO_HEADER = Text(
    "No row names the columns. Start from the template, or add headings such as Number and Name.",
    "找不到表头。请使用模板，或加上“编号”“名称”等列名。",
)
NO_ROWS = Text("The file has headings but no cards.", "文件只有表头，没有卡牌。")
SAME_COLUMN = Text(
    "The columns “{one}” and “{other}” mean the same.", "“{one}”与“{other}”两列含义相同。"
)
STRAY_CELL = Text(
    "Row {row} has more cells than there are headings. Quote any text that has a separator.",
    "第{row}行的单元格多于表头。含有分隔符的文本请加上引号。",
)

Grid = Iterable[Sequence[object]]


class Row(Struct, array_like=True):
    place: str  # its number as a spreadsheet shows it, after the sheet's name if there are several
    cells: dict[str, str]  # by column key; none is empty


class Sheet(Struct):
    rows: list[Row] = field(default_factory=list)
    headings: dict[str, str] = field(default_factory=dict)  # as the file spells each column
    ignored: list[str] = field(default_factory=list)  # headings that name no column


class _Document(Struct):
    cards: list[dict[str, Any]]
    format: int = FORMAT


def read_sheet(content: bytes, game: Game) -> Sheet:
    if len(content) > MAX_BYTES:
        raise TooLarge(TOO_BIG)
    if content.startswith(OLD_EXCEL_MARK):
        raise Refusal(NOT_XLSX)
    if content.startswith(ZIP_MARK):
        sheet = _read_workbook(content, game)
    else:
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise Refusal(NOT_UTF8) from error
        if "\0" in text:
            raise Refusal(NOT_UTF8)
        is_json = text.lstrip()[:1] == "{" or "".join(text[:200].split())[:2] in ("[{", "[]")
        sheet = _read_json(text, game) if is_json else _read_grid(_csv_grid(text, game), game)
    if not sheet.rows:
        raise Refusal(NO_ROWS if sheet.headings else NO_HEADER)
    return sheet


def _csv_grid(text: str, game: Game) -> Iterator[list[str]]:
    header = find_header(text, dict.fromkeys(headings_of(game), ()))
    if header is None:
        return
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=header[1], skipinitialspace=True, strict=True)
    try:
        yield from ([*map(unescaped, cells)] for cells in reader)
    except csv.Error as error:
        raise Refusal(BROKEN.format(line=reader.line_num, why=error)) from error


def _read_workbook(content: bytes, game: Game) -> Sheet:
    from openpyxl import load_workbook  # slow to import

    whole = Sheet()
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist()) > MAX_UNZIPPED:
            raise TooLarge(TOO_BIG)
        tabs = load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
        for tab in tabs:
            tab.reset_dimensions()  # some programs write wrong ones, which would cut rows off
            grid = (cells[:MAX_COLUMNS] for cells in tab.iter_rows(values_only=True))
            sheet = _read_grid(
                grid, game, f"{tab.title}!" * (len(tabs) > 1), len(whole.rows), is_csv=False
            )
            whole = Sheet(
                whole.rows + sheet.rows,
                whole.headings | sheet.headings,
                whole.ignored + sheet.ignored,
            )
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib and openpyxl each fail in many ways
        raise Refusal(NOT_XLSX) from error
    return whole


def _read_json(text: str, game: Game) -> Sheet:
    try:
        found = msgspec.json.decode(text, type=list[dict[str, Any]] | _Document)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(NOT_JSON.format(why=error)) from error
    if isinstance(found, _Document) and found.format > FORMAT:
        raise Refusal(NOT_JSON.format(why=f"format {found.format}"))
    cards = found.cards if isinstance(found, _Document) else found
    # The API nests a card's numbers under `stats`.
    flat = [
        card | card.pop("stats") if isinstance(card.get("stats"), dict) else card for card in cards
    ]
    titles = [*dict.fromkeys(title for card in flat for title in card)][:MAX_COLUMNS]
    rows = (
        (str(number), [card.get(title) for title in titles]) for number, card in enumerate(flat, 1)
    )
    return _read_rows(titles, rows, game, 0)


def _read_grid(
    grid: Grid, game: Game, prefix: str = "", so_far: int = 0, *, is_csv: bool = True
) -> Sheet:
    known = headings_of(game)
    rows = ((f"{prefix}{number}", cells) for number, cells in enumerate(grid, 1))
    for _, cells in islice(rows, HEADER_ROWS):
        titles = [*map(_text, cells)]
        if sum(name_key(title) in known for title in titles) > 1:
            return _read_rows(titles, _within(rows, len(titles)) if is_csv else rows, game, so_far)
    return Sheet()


def _within(
    rows: Iterator[tuple[str, Sequence[object]]], width: int
) -> Iterator[tuple[str, Sequence[object]]]:
    for place, cells in rows:
        if any(cells[width:]):
            raise Refusal(STRAY_CELL.format(row=place))
        yield place, cells


def _read_rows(
    titles: list[str], rows: Iterable[tuple[str, Sequence[object]]], game: Game, so_far: int
) -> Sheet:
    texts = ((place, [*map(_text, cells)]) for place, cells in rows)
    filled = [*islice(((p, c) for p, c in texts if any(c) and c != titles), MAX_ROWS - so_far + 1)]
    if so_far + len(filled) > MAX_ROWS:
        raise TooLarge(TOO_LONG)
    sheet, places = Sheet(), {}
    for place, title in enumerate(titles):
        values = [cells[place] for _, cells in filled if place < len(cells) and cells[place]]
        key = headings_of(game).get(name_key(title))
        if key in [column.key for column in WORDS]:
            is_chinese = sum(bool(HAN.search(value)) for value in values) * 2 > len(values)
            key = worded(str(key), ZH if is_chinese else EN) if values else None
        if key is None:
            sheet.ignored += [title] * bool(title and values)
        elif key in places:
            raise Refusal(SAME_COLUMN.format(one=sheet.headings[key], other=title))
        else:
            places[key], sheet.headings[key] = place, title
    for place_name, cells in filled:
        if row := {key: cells[at] for key, at in places.items() if at < len(cells) and cells[at]}:
            sheet.rows.append(Row(place_name, row))
    return sheet


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    elif isinstance(value, list):
        value = " / ".join(map(str, value))
    elif isinstance(value, dict):
        value = msgspec.json.encode(value).decode()
    return "" if value is None else UNSEEN.sub("", str(value)).replace("\xa0", " ").strip()
