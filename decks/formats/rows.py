"""Reading one row of a deck's or a collection's table: how many of which printing."""

import re

from django.utils.translation import gettext as _

from cards import headings as titles
from cards.search.folding import name_key
from cards.search.names import called, key_for
from decks.formats.headings import TOTAL_WORDS
from decks.formats.lines import LONGEST, Line, exactly, plain, printed_in, sets_named
from longbox.spreadsheets.cells import are_row_numbers, whole_number
from longbox.spreadsheets.files import Contents
from longbox.spreadsheets.tables import Row, Tables, read_tables
from rules.core.cards import Pool
from rules.core.wording import EN, ZH, Refusal

COPIES = ("count", "qty", "quantity", "copies", "amount", "数量", "张数", "枚数", "数目")
OWNED = ("owned", "have", "持有", "持有数", "持有数量", "拥有", "拥有数量", "已有", "库存")
COLUMNS = {
    "count": (*COPIES, *OWNED),
    "code": titles.NUMBER,
    "card": ("卡牌", "卡片"),
    "name": titles.NAME,
    "name_en": titles.in_language(titles.NAME, EN),
    "name_zh": titles.in_language(titles.NAME, ZH),
    "set": titles.SET,
    "rarity": titles.RARITY,
    "foil": titles.FOIL,
}
UNITS = re.compile(r"^[x×] ?| ?[x×张張枚]$", re.IGNORECASE)
MOST_COPIES = 9999


def tables_of(contents: Contents, headings: titles.CardHeadings, pool: Pool) -> Tables:
    """Beside names, a column of bare numbers that no card has only counts the rows."""
    found = read_tables(contents, headings)
    for table in found.tables:
        numbers = [row.cells["code"] for row in table.rows if "code" in row.cells]
        has_names = table.headings.keys() & {*titles.IDENTIFYING} - {"code"}
        if has_names and are_row_numbers(numbers) and not any(n in pool for n in numbers):
            found.ignored.append(table.headings.pop("code"))
            for row in table.rows:
                if row.cells.get("code", "")[:1].isdigit():
                    del row.cells["code"]
    return found


def text_of(row: Row) -> str:
    return " ".join(row.cells[key] for key in COLUMNS if key in row.cells)


def read_row(row: Row, pool: Pool, count: str, picked: str | None = None) -> Line | None:
    """None for a row that has no card, such as a total. `picked` settles which card it is."""
    naming = {
        key: plain(row.cells[key][:LONGEST]) for key in titles.IDENTIFYING if key in row.cells
    }
    words = [*naming.values()] or [row.cells.get("count", "")]
    if name_key(words[0]) in ("", *TOTAL_WORDS):
        return None
    keys, agree = ((picked,), True) if picked else _cards(naming, pool)
    line = Line(1, keys, words[-1], counted=False)
    try:
        line = line._replace(copies=_copies(count), counted=True)
        if picked:
            return line._replace(keys=_printings(picked, row, pool) or line.keys)
        if row.doubts:
            raise Refusal(next(iter(row.doubts.values())))
        if not agree:
            raise Refusal(_("It names different cards."))
        keys = _in_set(line.keys, row.cells.get("set", ""), pool, by_number="code" in naming)
        if len(keys) == 1 and not (keys := _printings(keys[0], row, pool)):
            raise Refusal(_("The card has no such printing."))
        return line._replace(keys=keys)
    except Refusal as refusal:
        return line if picked else line._replace(doubt=str(refusal))


def _copies(cell: str) -> int:
    if not cell:
        raise Refusal(_("The row has no count."))
    if not 0 <= (copies := whole_number(UNITS.sub("", plain(cell)))) <= MOST_COPIES:
        raise Refusal(_("A count is from 0 to 9,999."))
    return copies


def _cards(naming: dict[str, str], pool: Pool) -> tuple[tuple[str, ...], bool]:
    """The cards that a row means, and whether its cells agree. If not, those of both cells."""
    cells = [*naming.values()] or [""]
    if "code" not in naming:
        cells.sort(key=lambda words: not exactly(words, pool))
    first, *others = cells
    keys = exactly(pool.derived(_unpadded).get(first, first), pool)
    for words in others:
        meant = [pool[key].code for key in exactly(words, pool)]
        meant = meant or [card.code for card in called(pool, words)]
        agreed = tuple(
            key
            for key in keys
            if pool[key].code in meant or words in (plain(t.name) for t in pool[key].texts.values())
        )
        if keys and meant and not agreed:
            return (*keys, *meant), False
        keys = agreed or keys
    return keys, True


def _in_set(keys: tuple[str, ...], product: str, pool: Pool, *, by_number: bool) -> tuple[str, ...]:
    """A set that the catalogue does not know can neither choose a card nor contradict one."""
    if not keys or not (sets := sets_named(pool, product)):
        return keys
    if by_number and (printing := pool.printing(keys[0])) and printing.set in sets:
        return keys
    if not (found := printed_in([pool[key] for key in keys], sets)) or by_number:
        raise Refusal(_("That card is not in the set “%s”.") % product[:60])
    return found


def _printings(key: str, row: Row, pool: Pool) -> tuple[str, ...]:
    """The printing that the Rarity and Foil cells choose. Nothing if there is none such."""
    card, rarity = pool[key], row.cells.get("rarity", "")
    is_foil = titles.is_foil(row.cells["foil"]) if "foil" in row.cells else None
    if "@" in key:
        printing = pool.printing(key)
        if not printing or name_key(rarity) not in ("", name_key(printing.rarity)):
            return ()
        if printing.foil and is_foil is False:
            return ()
    elif rarity and any(printing.rarity for printing in card.printings):
        numbers = (key, *(printing.code for printing in card.printings))
        key = next(filter(None, (key_for(pool, f"{n}@{rarity}") for n in numbers)), "")
    if key and is_foil and (printing := pool.printing(key) or card.printings[0]):
        key = f"{printing.key.removesuffix('.foil')}.foil"
    return (key,) if key in pool else ()


def _unpadded(pool: Pool) -> dict[str, str]:
    """Card numbers as a spreadsheet saves them once it has taken them for quantities."""
    numbers = (printing.code for card in pool for printing in card.printings)
    return {str(int(n)): n for n in numbers if n.isdecimal() and str(int(n)) not in pool}
