"""Joins the three files into cards, taking each fact from the file that has it right."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from cards.sources.hero_rush import records
from cards.sources.hero_rush.products import FOILS, product
from cards.sources.hero_rush.records import Record
from cards.sources.hero_rush.traits import TraitDictionary
from rules.core.cards import Card, CardList, CardText, Printing
from rules.core.wording import EN, ZH, Refusal, Text
from rules.hero_rush.terms import CHARACTER, RARITIES, RUSH_POINT

REGULAR_RARITIES = {"C", "R", "SR", "GR", "UR"}
RARITY_ORDER = {rarity.code: place for place, rarity in enumerate(RARITIES)}
RUSH_POINT_TEXTS = {EN: CardText("Rush Point"), ZH: CardText("冲击卡")}

INCOMPLETE = Text(
    "The record of {number} lacks its name, colour, level, power or range.",
    "{number}的记录缺少名称、颜色、等级、战力或攻击距离。",
)


@dataclass
class Number:
    """What each file says about one card number."""

    code: str
    english: list[Record] = field(default_factory=list)
    chinese: list[Record] = field(default_factory=list)
    community: list[Record] = field(default_factory=list)

    @property
    def facts(self) -> Record:
        """The community file has many powers wrong, so the publisher comes first."""
        return _regular(self.english or self.chinese or self.community)

    @property
    def set(self) -> str:
        return self.facts.set or self.code.partition("-")[0]

    @property
    def identity(self) -> str:
        """Numbers with one Chinese name are one card. English names drift between reprints."""
        if self.facts.is_rush_point:
            return RUSH_POINT
        return _regular(self.community or self.chinese or self.english).name.replace(" ", "")

    @property
    def seniority(self) -> tuple[bool, bool, str, str]:
        """Sorts a card's first number before its reprints."""
        is_promo = self.facts.rarity not in REGULAR_RARITIES
        return not self.english, is_promo, product(self.set).released or "later", self.code


def read(folder: Path) -> CardList:
    numbers: dict[str, Number] = {}
    files = {
        "english": records.read_publisher(folder / records.ENGLISH_FILE),
        "chinese": records.read_publisher(folder / records.CHINESE_FILE),
        "community": records.read_community(folder / records.COMMUNITY_FILE),
    }
    for name, rows in files.items():
        for row in rows:
            getattr(numbers.setdefault(row.number, Number(row.number)), name).append(row)

    reprints = defaultdict(list)
    for number in sorted(numbers.values(), key=lambda number: number.seniority):
        reprints[number.identity].append(number)
    dictionary = TraitDictionary(
        (_regular(number.chinese).traits, _regular(number.english).traits)
        for number in numbers.values()
        if number.chinese and number.english
    )
    cards = [_card(same_card, dictionary) for same_card in reprints.values()]
    sets = [product(code) for code in {number.set for number in numbers.values()}]
    sets.sort(key=lambda found: (found.released or "later", found.code))
    order = {found.code: place for place, found in enumerate(sets)}
    return CardList(sets, sorted(cards, key=lambda c: (order[c.printings[0].set], c.code)))


def _regular(rows: list[Record]) -> Record:
    """The record of the regular art: those of alternate arts have slips of their own."""
    return min(rows, key=lambda row: row.rarity not in REGULAR_RARITIES)


def _card(numbers: list[Number], dictionary: TraitDictionary) -> Card:
    code, facts = numbers[0].code, numbers[0].facts
    printings = tuple(printing for number in numbers for printing in _printings(number))
    if facts.is_rush_point:
        return Card(code, RUSH_POINT, RUSH_POINT_TEXTS, printings=printings)
    stats = facts.stats
    if numbers[0].chinese:
        stats = _regular(numbers[0].chinese).stats | stats
    if not facts.name or set(stats) != {"level", "power", "range", "color"}:
        raise Refusal(INCOMPLETE.format(number=code))
    return Card(code, CHARACTER, _texts(numbers, dictionary), stats, printings=printings)


def _texts(numbers: list[Number], dictionary: TraitDictionary) -> dict[str, CardText]:
    english = next((_regular(number.english) for number in numbers if number.english), None)
    # The publisher's Chinese for the early sets has lost every "Lv".
    community = next((_regular(number.community) for number in numbers if number.community), None)
    chinese = community or next((_regular(n.chinese) for n in numbers if n.chinese), None)
    texts = {}
    if english:
        traits = dictionary.english(chinese.traits, english.traits) if chinese else english.traits
        texts[EN] = CardText(english.name, english.text, traits)
    elif chinese:
        texts[EN] = CardText(chinese.name, "", dictionary.english(chinese.traits), origin="literal")
    if chinese:
        origin = "community" if community else "official"
        texts[ZH] = CardText(chinese.name, chinese.text, chinese.traits, origin=origin)
    return texts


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
