"""The compiler from printed Chinese text to the trees that the engine plays.

cleaning → parser (lexicon, grammar.lark) → meaning → tree, put together by compiler. From the
tree come english, tagging, picking and comparing. damage tells a text that has lost words.
"""

from collections.abc import Callable

from rules.core.cards import Card, Reading
from rules.core.reader import Reader
from rules.hero_rush.text import tree
from rules.hero_rush.text.picking import picker


class HeroRushReader(Reader):
    def read(self, card: Card) -> Reading:
        # Readings are stored with their cards, so most processes never load the parser.
        from rules.hero_rush.text.reading import reading_of

        return reading_of(card)

    def picks(self, card: Card) -> Callable[[Card], bool] | None:
        return picker(tree.load(card.reading.program))


READER = HeroRushReader()
