"""What a scenario lays out: two-sided cards, decks of its own, the active counter, and its mode."""

from typing import ClassVar, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Name,
    Place,
    Players,
    Rule,
    Trait,
)
from rules.marvel_champions.tree.nouns.filters import Filter, Ranking
from rules.marvel_champions.tree.saying import TERMS

Mode = Literal["standard", "expert"]

TERMS.update(standard=Text("standard", "标准"), expert=Text("expert", "专家"))
TERMS.setdefault("highest", Text("highest", "最高"))
TERMS.setdefault("lowest", Text("lowest", "最低"))


class Flip(Effect, frozen=True):
    SAYS = Text("flip {target} over[ to its {side} side]", "将{target}翻面[至{side}面]")
    target: Cards
    side: Trait | Name | None = None


class Flips(Event, frozen=True):
    SAYS = Text("{target} flips[ by {player}]", "[{player}将]{target}翻面")
    player: Players | None = None
    target: Cards | None = None


class FlipsToThisSide(Event, frozen=True):
    SAYS = Text("this card flips to this side", "此牌翻至此面")


class OnSide(Filter, frozen=True):
    SAYS = Text("on its {side} side", "{side}面朝上的")
    side: Trait | Name


class NamedDeck(Place, frozen=True):
    """With no name it is the side-scheme deck."""

    name: Name | Trait | None = None
    is_deck: ClassVar = True

    def say(self) -> Text:
        name = self.name.say() if self.name else Text("side-scheme", "支线密谋")
        return Text("the {name} deck", "{name}牌库").format(name=name)


class CreateDeck(Effect, frozen=True):
    """With no `members`, it is made of the set that it is named after."""

    SAYS = Text(
        "[shuffle {members} together to ]create {deck}[{own_pile} with its own discard pile]",
        "[将{members}洗在一起，]组成{deck}[{own_pile}（有自己的弃牌堆）]",
    )
    UNCHOSEN: ClassVar = ("members",)
    deck: NamedDeck
    members: Cards | None = None
    own_pile: bool = False


class MoveActiveCounter(Effect, frozen=True):
    SAYS = Text("move (place) the active counter to {target}", "将行动指示物移至{target}")
    target: Cards


class NextVillain(Cards, frozen=True):
    SAYS = Text("the next villain in the activation order", "行动顺序中的下一个反派")
    KINDS: ClassVar = ("villain",)


class ByActivationOrder(Ranking, frozen=True):
    SAYS = Text("with the {end} activation order value", "行动顺序值{end}的")
    end: Literal["highest", "lowest"]


class InMode(Condition, frozen=True):
    SAYS = Text("this is {mode} mode", "处于{mode}模式")
    mode: Mode


class ModeOnly(Rule, frozen=True):
    """Setup leaves out a face that is for the other mode."""

    SAYS = Text("{mode} mode only", "仅限{mode}模式")
    mode: Mode
