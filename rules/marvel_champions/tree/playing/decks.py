"""Side decks, and decks whose top card lies face up."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Place, Rule, Trait


class TraitDeck(Place, frozen=True):
    """A deck that is named after the trait of its cards."""

    SAYS = Text(
        "the {trait} deck[{discard_pile} discard pile]", "{trait}牌库[{discard_pile}的弃牌堆]"
    )
    trait: Trait
    discard_pile: bool = False

    @property
    def is_deck(self) -> bool:
        return not self.discard_pile


class BeginsWithDeck(Rule, frozen=True):
    """Setup deals it, from the hero's own cards."""

    SAYS = Text("{who} begins the game with a {trait} deck", "{who}在游戏开始时拥有{trait}牌库")
    who: Cards
    trait: Trait


class TopCardFaceup(Rule, frozen=True):
    SAYS = Text(
        "[during the {during}, ]play with the top card of {deck} faceup",
        "[在{during}中，]{deck}顶的牌保持正面朝上",
    )
    deck: Place
    during: Literal["", "player phase", "villain phase"] = ""
    only_for: int | None = None  # the one seat that may see it


class KeepLooking(Effect, frozen=True):
    SAYS = Text(
        "until the end of the {until}, you may look at the top card of {deck} at any time",
        "直到本{until}结束，你可以随时查看{deck}顶的牌",
    )
    until: Literal["round", "phase", "turn"]
    deck: Place


class BeginsWithAside(Rule, frozen=True):
    """Setup leaves these permanent cards where they are."""

    SAYS = Text(
        "{who} begins the game with {cards} set aside", "{who}在游戏开始时将{cards}放在一旁"
    )
    who: Cards
    cards: Cards
