"""Drawing from decks, and looking through them."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text, same
from rules.marvel_champions.tree.base import Cards, Effect, Place, Players, Value
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import filled

Done = Literal[
    "discarded",
    "drawn",
    "looked at",
    "exhausted",
    "readied",
    "put into play",
    "returned",
    "shuffled",
    "tucked",
]

DEEDS: Final = {
    "discarded": "弃置",
    "drawn": "抽到",
    "looked at": "查看",
    "exhausted": "横置",
    "readied": "重整",
    "put into play": "放置进场",
    "returned": "放回",
    "shuffled": "洗入",
    "tucked": "压住",
}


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


class UnlikeFound(Filter, frozen=True):
    """Not of a title that this ability has found already."""

    SAYS = Text("different", "名称不同的")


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


class DiscardUpTo(Effect, frozen=True):
    """The number is chosen beforehand, and is at least one."""

    SAYS = Text("discard up to {most} cards from the top of {deck}", "弃置{deck}顶的至多{most}张牌")
    most: Value
    deck: Place


class LookAt(Effect, frozen=True):
    SAYS = Text("look at {target}", "查看{target}")
    target: Cards


class AnyDeck(Place, frozen=True):
    SAYS = Text("a player deck or the encounter deck", "任一玩家牌库或遭遇牌库")
    is_deck: ClassVar = True


class TheCollection(Place, frozen=True):
    SAYS = Text("The Collection", "收藏区")


class RemovedCards(Place, frozen=True):
    SAYS = Text("the removed-from-game area", "移出游戏区")


class OwnCollection(Place, frozen=True):
    """The aspect cards that a player has outside the game."""

    SAYS = Text("your collection", "你在游戏外的收藏")


class InChosenDeck(Effect, frozen=True):
    """The player first says which deck `AnyDeck` is."""

    SAYS = Text("{effect}", "{effect}")
    effect: Effect


class Shuffle(Effect, frozen=True):
    SAYS = Text(
        "shuffle {deck}[{searched} if it was searched]", "[{searched}若曾搜寻，则]洗混{deck}"
    )
    deck: Place
    searched: bool = False


class TheRest(Cards, frozen=True):
    """Those of the cards just looked at with which nothing has been done."""

    NEEDS: ClassVar = (LookAt,)
    plural: ClassVar = True
    word: Literal["rest", "other", "those"] = "those"

    def say(self) -> Text:
        english = {"rest": "the rest", "other": "the others", "those": "those"}[self.word]
        return Text(english, "这些牌" if self.word == "those" else "其余的牌")


class DoneThisWay(Filter, frozen=True):
    done: Done
    player: Players | None = None

    def say(self) -> Text:
        says = Text("[{player} ]{done} this way", "[{player}]以此方式{deed}的")
        return filled(says, self, deed=DEEDS[self.done], done=same(self.done))
