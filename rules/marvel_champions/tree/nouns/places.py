"""Phrases for piles."""

from typing import Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Place, Players
from rules.marvel_champions.tree.nouns.cards import possessive
from rules.marvel_champions.tree.saying import AND, joined

SeatPile = Literal["hand", "deck", "discard", "play area"]
SharedPile = Literal["encounter", "encounter_discard", "victory", "aside"]

PILES: Final = {
    "hand": Text("hand", "手牌"),
    "deck": Text("deck", "牌库"),
    "discard": Text("discard pile", "弃牌堆"),
    "play area": Text("play area", "游戏区域"),
    "encounter": Text("the encounter deck", "遭遇牌库"),
    "encounter_discard": Text("the encounter discard pile", "遭遇弃牌堆"),
    "victory": Text("the victory display", "胜利区"),
    "aside": Text("the set-aside area", "搁置区"),
}


class PlayersPile(Place, frozen=True):
    whose: Players
    name: SeatPile

    def say(self) -> Text:
        says = Text("{whose} {pile}", "{whose}{pile}")
        return says.format(whose=possessive(self.whose), pile=PILES[self.name])


class CommonPile(Place, frozen=True):
    name: SharedPile

    def say(self) -> Text:
        return PILES[self.name]


class Places(Place, frozen=True):
    places: tuple[Place, ...]

    def say(self) -> Text:
        return joined(self.places, AND)
