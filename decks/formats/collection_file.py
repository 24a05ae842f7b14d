"""A collection as a table: how many of each printing."""

from collections import Counter
from collections.abc import Mapping

from decks import limits
from decks.collection import by_printing
from decks.formats.table import CARD_COLUMNS, read_row
from longbox.spreadsheets import find_header, read_csv, write_csv
from rules.core.cards import Pool
from rules.core.wording import Refusal, Text, listed

COLUMNS = {**CARD_COLUMNS, "foil": ("finish", "闪卡", "闪")}
FOIL = ("foil", "yes", "y", "true", "1", "是", "闪")

NO_HEADER = Text(
    "The table needs a header row with Count and Number (or Name).",
    "表格需要包含“数量”和“编号”（或“名称”）的表头行。",
)
BAD_ROW = Text("line {line} (“{text}”)", "第{line}行（“{text}”）")
BAD_ROWS = Text(
    "Nothing was imported. These rows do not name one card and a count: {rows}.",
    "未导入任何内容。以下各行未能对应一张卡牌和数量：{rows}。",
)


def to_csv(counts: Mapping[str, int], pool: Pool, language: str) -> str:
    rows: list[tuple[object, ...]] = [("Count", "Number", "Name", "Set")]
    for key, count in sorted(counts.items()):
        card, printing = pool.get(key), pool.printing(key)
        name = card.text_in(language).name if card else ""
        rows.append((count, key, name, printing.set if printing else ""))
    return write_csv(rows)


def from_csv(text: str, pool: Pool) -> dict[str, int]:
    limits.check_list(text, lines=limits.COLLECTION_LINES)
    text = text.removeprefix("\ufeff")
    header = find_header(text, COLUMNS)
    if header is None or "count" not in header[2]:
        raise Refusal(NO_HEADER)
    counts: Counter[str] = Counter()
    bad = []
    for number, row in read_csv(text, COLUMNS):
        if not row["count"] or (line := read_row(row, pool)) is None:
            continue  # a checklist leaves the count empty for what is not owned
        key = line.keys[0] if len(line.keys) == 1 else ""
        if key and row.get("foil", "").casefold() in FOIL:
            key = f"{next(iter(by_printing({key: 1}, pool))).removesuffix('.foil')}.foil"
        if key in pool:
            counts[key] += line.copies
        else:
            words = limits.one_line(" ".join(row.values()), 60)
            bad.append(BAD_ROW.format(line=number, text=words))
    if bad:
        raise Refusal(BAD_ROWS.format(rows=listed(bad[:20] + ["…"] * (len(bad) > 20))))
    return by_printing(counts, pool)
