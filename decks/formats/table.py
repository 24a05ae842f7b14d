"""A deck as a spreadsheet: one row for each card."""

import json
import re
from typing import Any

import msgspec

from cards.search.folding import name_key
from cards.search.names import key_for
from decks.formats import headings
from decks.formats.base import Draft, Format
from decks.formats.lines import LONGEST, Line, exactly
from decks.formats.typed import place, plain
from longbox.spreadsheets import find_header, read_csv, write_csv
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Refusal, Text

CARD_COLUMNS = {
    "count": ("qty", "quantity", "copies", "amount", "owned", "数量", "數量", "张数"),
    "number": ("code", "no", "card no", "card number", "card code", "id", "key", "编号", "卡号"),
    "name": ("card", "card name", "title", "名称", "卡名", "卡牌", "卡牌名称"),
    "rarity": ("稀有度",),
}
COLUMNS = {
    **CARD_COLUMNS,
    "section": ("board", "zone", "分区", "区域"),
    "deck": ("deck name", "卡组", "卡组名称"),
    "options": ("选项",),
}
WHOLE_NUMBER = re.compile(r"[x×]? ?(\d{1,4})(?:[.,]0{1,2})? ?[x×张]?", re.IGNORECASE)
BAD_OPTIONS = Text("The options on line {line} are not JSON.", "第{line}行的选项不是 JSON。")
NO_COUNTS = Text(
    "No column is headed Count, so each row was read as one copy.",
    "没有“数量”列，因此每行按一张读取。",
)


def read_row(row: dict[str, str], pool: Pool) -> Line | None:
    """A row's card and count. None for a row that has no card, such as a total."""
    number, name = (plain(row.get(column, "")[:LONGEST]) for column in ("number", "name"))
    count = WHOLE_NUMBER.fullmatch(plain(row.get("count", "1")))
    if name_key(number or name or row.get("count", "")) in ("", *headings.TOTAL_WORDS):
        return None
    keys = exactly(pool.derived(_unpadded).get(number, number) or name, pool)
    if len(keys) == 1 and row.get("rarity") and "@" not in keys[0]:
        keys = _in_rarity(keys[0], row["rarity"], pool)
    if not count:
        return Line(1, (), number or name, counted=False)
    return Line(int(count[1]), keys, f"{number} {name}".strip() if keys else name or number)


def _in_rarity(key: str, rarity: str, pool: Pool) -> tuple[str, ...]:
    """Nothing if the card was never printed so; the key alone in a game without rarities."""
    if key not in pool or not any(printing.rarity for printing in pool[key].printings):
        return (key,)
    numbers = (key, *(printing.code for printing in pool[key].printings))
    printings = (key_for(pool, f"{number}@{rarity}") for number in numbers)
    return tuple(filter(None, printings))[:1]


def _unpadded(pool: Pool) -> dict[str, str]:
    """Card numbers as a spreadsheet saves them once it has taken them for quantities."""
    numbers = (printing.code for card in pool for printing in card.printings)
    return {str(int(n)): n for n in numbers if n.isdecimal() and str(int(n)) not in pool}


class Spreadsheet(Format):
    key = "csv"
    label = Text("Spreadsheet (CSV)", "表格（CSV）")
    extension = "csv"
    content_type = "text/csv; charset=utf-8"
    order = 80

    def recognises(self, text: str) -> bool:
        return find_header(text, CARD_COLUMNS) is not None and not text.startswith("# Longbox")

    def read(self, text: str, draft: Draft) -> None:
        for number, row in read_csv(text, COLUMNS):
            draft.name = draft.name or row.get("deck", "")
            draft.as_written = "options" in row  # only our own tables have that column
            if "count" not in row:
                draft.note(NO_COUNTS)
            if row.get("options"):
                try:
                    draft.options |= msgspec.json.decode(row["options"], type=dict[str, Any])
                except (msgspec.DecodeError, RecursionError) as error:
                    raise Refusal(BAD_OPTIONS.format(line=number)) from error
            if line := read_row(row, draft.pool):
                is_unknown = row.get("number") and not line.keys and not row.get("name")
                if draft.as_written and line.counted and is_unknown:
                    line = line._replace(keys=(row["number"],))
                words = row.get("section", "")
                section = headings.heading_named(draft.game, words) if words else None
                raw = " ".join(filter(None, map(row.get, CARD_COLUMNS)))
                place(draft, number, raw, line, (words if section is None else section) or None)

    def write(self, deck: Deck, game: Game, pool: Pool, language: str) -> str:
        rows: list[list[object]] = [
            [count, key, pool[key].text_in(language).name if key in pool else "", section, "", ""]
            for section, cards in deck.sections.items()
            for key, count in cards.items()
            if count
        ] or [[""] * 6]
        rows[0][-2:] = deck.name, json.dumps(deck.options)
        return write_csv([["Count", "Number", "Name", "Section", "Deck", "Options"], *rows])


FORMATS = (Spreadsheet(),)
