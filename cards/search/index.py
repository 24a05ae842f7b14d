"""Everything that a search looks in, worked out once for each pool."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import Any

from cards import prebuilt
from cards.loading import RETIRED
from cards.search.bits import Layout, rows_in
from cards.search.columns import Column, Pinyin, PinyinColumn, pinyin_of
from cards.search.folding import fold, name_key
from cards.search.names import Names, numbers, titles
from rules.core.cards import Card, CardText, Pool, Printing
from rules.core.wording import ZH

MARKUP = re.compile(r"</?[bi]>|<hr>|\[\[|\]\]")
PUNCTUATION = re.compile(r"[^\w\s]+")

Values = Callable[[Card, Printing], Iterable[Hashable]]


class Index:
    """Made by `pool.derived(Index)`. Each part is built when a search first needs it."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.layout = Layout(pool)
        self._groups: dict[str, dict[Any, int]] = {}

    @cached_property
    def names(self) -> Column:
        return self._column("names", lambda c: _spellings(t for x in _texts(c) for t in titles(x)))

    @cached_property
    def traits(self) -> Column:
        return self._column("traits", lambda c: _spellings(t for x in _texts(c) for t in x.traits))

    @cached_property
    def numbers(self) -> Column:
        return self._column("numbers", lambda card: _spellings(numbers(card)))

    @cached_property
    def texts(self) -> Column:
        def lines(card: Card) -> Iterable[str]:
            printed = dict.fromkeys([*(text.text for text in _texts(card)), card.reading.literal])
            return (" ".join(fold(MARKUP.sub("", text)).split()) for text in printed)

        return self._column("texts", lines)

    @cached_property
    def flavors(self) -> Column:
        return self._column("flavors", lambda card: (fold(text.flavor) for text in _texts(card)))

    @cached_property
    def pinyin(self) -> PinyinColumn:
        def chinese(card: Card) -> Iterable[str]:
            texts = (side.texts[ZH] for side in card.sides if ZH in side.texts)
            return (fold(name) for text in texts for name in (text.name, text.subname))

        found = prebuilt.table(self.pool, "pinyin", Pinyin, lambda: pinyin_of(self._lines(chinese)))
        return PinyinColumn(self.layout, found)

    @cached_property
    def practice(self) -> int:
        return self.of(card for card in self.pool if card.practice)

    @cached_property
    def retired(self) -> int:
        return self.of(card for card in self.pool if RETIRED in card.data)

    def prebuild(self) -> None:
        """Build now what a plain search or a typed list needs, which also puts it on disk."""
        names = self.pool.derived(Names)
        _ = self.names, self.traits, self.numbers, self.texts, self.pinyin
        _ = names.keys, names.interface_names, names.all_names, names.guesses, names.number_guesses

    def warm(self) -> None:
        """Get ready for many searches."""
        self.prebuild()
        for column in (self.names, self.traits, self.numbers, self.texts):
            column.warm()

    def of(self, cards: Iterable[Card]) -> int:
        return self.layout.of_cards(self.layout.first_row[card.code] for card in cards)

    def numbered(self, piece: str) -> int:
        """The cards with this in a number. A whole number or key picks just its own printings."""
        found = self.numbers.containing(piece)
        key = self.pool.derived(Names).keys.get(piece)
        if key is None:
            return found
        whole_card = self.of([self.pool[key]])
        printings = ((row, self.layout.rows[row][1]) for row in rows_in(whole_card))
        exact = self.layout.of_rows(row for row, p in printings if key in (p.code, p.key))
        return found & ~whole_card | (exact or whole_card)

    def exactly_named(self, name: str) -> int:
        cards = self.pool.derived(Names).all_names[name_key(name)]
        return self.of(cards) if cards else 0

    def groups(self, name: str, values: Values) -> dict[Any, int]:
        """For each value that a field takes, the printings that have it."""
        if name not in self._groups:
            rows = defaultdict(list)
            for row, (card, printing) in self.layout.rows.items():
                for value in values(card, printing):
                    rows[value].append(row)
            self._groups[name] = {value: self.layout.of_rows(r) for value, r in rows.items()}
        return self._groups[name]

    def _lines(self, lines: Callable[[Card], Iterable[str]]) -> dict[int, str]:
        return {self.layout.first_row[card.code]: "\n".join(lines(card)) for card in self.pool}

    def _column(self, name: str, lines: Callable[[Card], Iterable[str]]) -> Column:
        def build() -> dict[int, bytes]:
            return {row: text.encode() for row, text in self._lines(lines).items()}

        return Column(self.layout, prebuilt.table(self.pool, name, dict[int, bytes], build))


def _texts(card: Card) -> list[CardText]:
    return [text for side in card.sides for text in side.texts.values()]


def _spellings(names: Iterable[str]) -> set[str]:
    """Each name as written and without its punctuation: `spiderman` and `spider man`."""
    spellings = set()
    for name in map(fold, set(names)):
        spellings.add(name)
        if PUNCTUATION.search(name):
            spellings |= {PUNCTUATION.sub("", name), " ".join(PUNCTUATION.sub(" ", name).split())}
    return spellings
