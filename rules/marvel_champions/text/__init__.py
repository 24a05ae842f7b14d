"""Reads keywords and abilities from a card's English text."""

from rules.core.cards import Card, Reading
from rules.core.reader import Reader
from rules.core.wording import Text


class ChampionsReader(Reader):
    def read(self, card: Card) -> Reading:
        return Reading(manual=Text("Its text is left to the player.", "其文字由玩家自行执行。"))


READER = ChampionsReader()
