"""Encounter sets that wait aside, and decks whose top card is in play."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Rule
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.piles.table import NamedDeck


class AddSpareSet(Effect, frozen=True):
    SAYS = Text(
        "choose 1 set-aside modular encounter set at random,[ reveal {reveals} from it and] "
        "shuffle its remaining cards into the encounter deck[{on_top}, on top]",
        "随机选择1个放在一旁的模块遭遇组，[揭示其中的{reveals}，]"
        "将其余的牌洗入遭遇牌库[{on_top}顶]",
    )
    UNCHOSEN: ClassVar = ("reveals",)
    reveals: Cards | None = None
    on_top: bool = False


class NoSpareSets(Condition, frozen=True):
    SAYS = Text(
        "there are no set-aside modular encounter sets remaining", "没有放在一旁的模块遭遇组"
    )


class OfSameSet(Filter, frozen=True):
    SAYS = Text("from the same encounter set as {other}", "与{other}同属一个遭遇组的")
    other: Cards


class TopCardInPlay(Rule, frozen=True):
    SAYS = Text("the top card of {deck} is in play", "{deck}顶的牌视为在场上")
    deck: NamedDeck
