"""What the files say about each card number, and which numbers are printings of one card."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from cards.search.folding import name_key
from cards.sources.hero_rush.products import product
from cards.sources.hero_rush.records import Record
from rules.core.cards import Card
from rules.core.wording import ZH
from rules.hero_rush.terms import RUSH_POINT

REGULAR_RARITIES = {"C", "R", "SR", "GR", "UR"}


@dataclass
class Number:
    code: str
    known: Card | None  # from an earlier sync
    english: list[Record] = field(default_factory=list)
    chinese: list[Record] = field(default_factory=list)
    community: list[Record] = field(default_factory=list)

    @property
    def facts(self) -> Record:
        return regular(self.english or self.chinese or self.community)

    @property
    def set(self) -> str:
        return self.facts.set or self.code.partition("-")[0]

    @property
    def seniority(self) -> tuple[bool, bool, str, str]:
        """Sorts a card's first number before its reprints."""
        is_promo = self.facts.rarity not in REGULAR_RARITIES
        return not self.english, is_promo, product(self.set).released or "later", self.code


def regular(rows: list[Record]) -> Record:
    """The record of the regular art: those of alternate arts have slips of their own."""
    return min(rows, key=lambda row: row.rarity not in REGULAR_RARITIES)


def identities(card: Card) -> set[Hashable]:
    return {key for text in card.texts.values() if (key := name_key(text.name))}


def by_card(numbers: Iterable[Number]) -> list[list[Number]]:
    """Numbers with one Chinese name are one card. One that has only English joins by that."""
    cards = defaultdict(list)
    by_english: dict[Hashable, str] = {}
    for number in sorted(numbers, key=lambda n: (not n.chinese, not n.community, not n.known)):
        keys = _english_keys(number)
        if number.facts.is_rush_point:
            name = RUSH_POINT
        elif rows := number.chinese or number.community:
            name = regular(rows).name
        else:
            alone = number.known.text_in(ZH).name if number.known else number.facts.name
            name = next((by_english[key] for key in keys if key in by_english), alone)
        for key in keys:
            by_english.setdefault(key, name)
        cards[name.replace(" ", "") or number.code].append(number)
    return [sorted(same, key=lambda number: number.seniority) for same in cards.values()]


def _english_keys(number: Number) -> list[Hashable]:
    """The name; then, as titles drift between reprints, the hero with the same stats and text."""
    if not number.english:
        return []
    row = regular(number.english)
    printed = name_key(row.name.rpartition("」")[2]), row.text, *row.stats.items()
    return [name_key(row.name), printed] if row.text else [name_key(row.name)]
