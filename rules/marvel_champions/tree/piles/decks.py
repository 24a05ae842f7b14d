"""Drawing from decks, and looking through them."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Place, Value


class Draw(Effect, frozen=True):
    SAYS = Text("draw {amount} cards", "抽{amount}张牌")
    amount: Value


class DrawUpToHandSize(Effect, frozen=True):
    SAYS = Text("draw up to your [{printed}printed ]hand size", "抽牌至[{printed}印刷的]手牌上限")
    printed: bool = False


class DrawThese(Effect, frozen=True):
    SAYS = Text("draw {target}", "抽取{target}")
    target: Cards


class Search(Effect, frozen=True):
    """It only picks the card out. What follows says where that goes."""

    SAYS = Text("search {among} for {sought}", "在{among}中搜寻{sought}")
    UNCHOSEN: ClassVar = ("sought",)
    among: Place | Cards
    sought: Cards


class Find(Effect, frozen=True):
    SAYS = Text("find {sought}", "找出{sought}")
    UNCHOSEN: ClassVar = ("sought",)
    sought: Cards


class DiscardUntil(Effect, frozen=True):
    SAYS = Text(
        "discard cards from the top of {deck} until {sought} is discarded",
        "从{deck}顶弃牌，直到弃置了{sought}",
    )
    UNCHOSEN: ClassVar = ("sought",)
    deck: Place
    sought: Cards


class LookAt(Effect, frozen=True):
    SAYS = Text("look at {target}", "查看{target}")
    target: Cards


class Shuffle(Effect, frozen=True):
    SAYS = Text(
        "shuffle {deck}[{searched} if it was searched]", "[{searched}若曾搜寻，则]洗混{deck}"
    )
    deck: Place
    searched: bool = False


class TheRest(Cards, frozen=True):
    """Those of the cards just looked at with which nothing has been done."""

    SAYS = Text("the rest (the others)", "其余的牌")
