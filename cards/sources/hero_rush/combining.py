"""Joins the three files into cards, taking each fact from the file that has it right."""

from collections import Counter
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cards.sources import Found
from cards.sources.files import skipped, unreadable
from cards.sources.hero_rush import records
from cards.sources.hero_rush.numbers import REGULAR_RARITIES, Number, by_card, regular
from cards.sources.hero_rush.products import FOILS, product
from cards.sources.hero_rush.records import Record
from cards.sources.hero_rush.texts import TextChooser
from longbox.web.language import bilingual
from rules.core.cards import Card, CardText, Pool, Printing
from rules.core.wording import EN, ZH, Text
from rules.hero_rush.terms import CHARACTER, RARITIES, RUSH_POINT

RARITY_ORDER = {rarity.code: place for place, rarity in enumerate(RARITIES)}
RUSH_POINT_TEXTS = {EN: CardText("Rush Point"), ZH: CardText("冲击卡")}
STATS = {"level", "power", "range", "color"}


def read(folder: Path, known: Pool | None = None) -> Found:
    warnings: list[Text] = []
    numbers = _numbers(folder, known or Pool([]), warnings)
    chooser, cards, incomplete = TextChooser(numbers), [], []
    for same in by_card(numbers):
        code, printings = same[0].code, tuple(p for number in same for p in _printings(number))
        if same[0].facts.is_rush_point:
            cards.append(Card(code, RUSH_POINT, RUSH_POINT_TEXTS, printings=printings))
        elif set(stats := _stats(same[0])) == STATS:
            cards.append(Card(code, CHARACTER, chooser.texts(same), stats, printings=printings))
        else:
            incomplete.append(code)
    if incomplete:
        reason = bilingual("it lacks a colour, level, power or range")
        warnings += [skipped(code, reason) for code in sorted(incomplete)]
        if len(incomplete) > len(cards):
            raise unreadable(min(incomplete), reason)
    sets = [product(code) for code in {p.set for card in cards for p in card.printings}]
    sets.sort(key=lambda found: (found.released or "later", found.code))
    order = {found.code: place for place, found in enumerate(sets)}
    cards.sort(key=lambda card: (order[card.printings[0].set], card.code))
    return Found(sets, cards, warnings=[*warnings, *chooser.warnings()])


def _numbers(folder: Path, known: Pool, warnings: list[Text]) -> list[Number]:
    english, odd_english = records.read_publisher(folder / records.ENGLISH_FILE, warnings)
    chinese, odd_chinese = records.read_publisher(folder / records.CHINESE_FILE, warnings)
    # The community file has many powers wrong, so it cannot stand in for a skipped record.
    left_out = (odd_english | odd_chinese) - {row.number for row in english + chinese}
    community = records.read_community(folder / records.COMMUNITY_FILE, warnings)
    files = {
        "english": english,
        "chinese": chinese,
        "community": [row for row in community if row.number not in left_out],
    }
    numbers: dict[str, Number] = {}
    for name, rows in files.items() if english or chinese else ():
        for row in rows:
            number = numbers.setdefault(row.number, Number(row.number, known.get(row.number)))
            getattr(number, name).append(row)
    return list(numbers.values())


def _stats(number: Number) -> dict[str, Any]:
    """The publisher's, now or earlier. Only a card that it never listed has the community's."""
    if published := [regular(rows).stats for rows in (number.chinese, number.english) if rows]:
        return published[0] | published[-1]
    return number.known.stats if number.known else number.facts.stats


def _printings(number: Number) -> list[Printing]:
    """Those of the English list, and each rarity that only another file has."""
    rows: list[Record] = []
    for listed in (number.english, number.chinese, number.community):
        known = {row.rarity for row in rows}
        rows += [row for row in listed if row.rarity not in known]

    printings = []
    serials: Counter[str] = Counter()
    for row in sorted(rows, key=lambda row: RARITY_ORDER.get(row.rarity, len(RARITY_ORDER))):
        serials[row.rarity] += 1
        if serials[row.rarity] > 1 and (row.rarity in REGULAR_RARITIES or not row.rarity):
            continue  # a regular rarity is printed once, so this is a duplicate record
        data = {"source_id": row.source_id, "art": [row.art] if row.art else None}
        printing = Printing(
            number.code,
            number.set,
            row.rarity,
            serial=serials[row.rarity],
            environment=row.environment,
            data={key: value for key, value in data.items() if value},
        )
        printings.append(printing)
        if (printing.set, printing.rarity) in FOILS:
            printings.append(replace(printing, foil=True))
    return printings
