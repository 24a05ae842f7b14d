"""Drawing from decks, and looking through them."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Effect, Value


class Draw(Effect, frozen=True):
    SAYS = Text("draw {amount} cards", "抽{amount}张牌")
    amount: Value


class DrawUpToHandSize(Effect, frozen=True):
    SAYS = Text("draw up to your [{printed}printed ]hand size", "抽牌至[{printed}印刷的]手牌上限")
    printed: bool = False
