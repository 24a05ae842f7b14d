"""How often an ability may be used, and who may play a card."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Players, Rule
from rules.marvel_champions.tree.saying import TERMS, filled
from rules.marvel_champions.tree.script import Limit

Per = Literal["round", "phase", "turn", "attack", "activation", "basic power use", "card"]

TERMS.update(
    {
        "activation": Text("activation", "行动"),
        "basic power use": Text("basic power use", "次基础能力"),
    }
)


def bare(noun: Cards | None) -> Text | None:
    """A noun as it is said after a number or "the next", with no "each" of its own."""
    text = noun.say() if noun else None
    return text and Text(text.en.removeprefix("each "), text.zh.replace("每张", "", 1))


class OncePer(Limit, frozen=True):
    """A limit on one copy."""

    SAYS = Text(
        "limit once per {per}[{player} per player][{aspect} for each aspect]",
        "[{player}每位玩家][{aspect}每个派系]每{per}限一次",
    )
    per: Per
    player: bool = False
    aspect: bool = False


class MaxUses(Limit, frozen=True):
    """A limit on all the copies of a title together."""

    SAYS = Text("max {times} per [{like}][{per}]", "每[{like}][{per}]最多{n}次")
    n: int = 1
    per: Per | None = None
    like: Cards | None = None  # once for each such card that sets it off

    def say(self) -> Text:
        return filled(
            self.SAYS,
            self,
            like=bare(self.like),
            times="once" if self.n == 1 and self.per else self.n,
        )


class OpenToAll(Limit, frozen=True):
    """The opposite of a limit, which stands in the same place."""

    SAYS = Text("{players} may trigger this ability", "{players}均可触发此能力")
    players: Players


class MaxPlays(Rule, frozen=True):
    SAYS = Text("max {n} per {per}", "每{per}最多打出{n}张")
    n: int
    per: Literal["round", "phase", "turn"]


class MaxPerPlayer(Rule, frozen=True):
    """It counts copies of this card, unless it says what else."""

    SAYS = Text("max {n} [{like} ]per player", "每位玩家最多{n}张[{like}]")
    n: int
    like: Cards | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, like=bare(self.like))


class MaxPerDeck(Rule, frozen=True):
    """Deck construction sees to this, from the card's data."""

    SAYS = Text("max {n} per deck", "每副牌组最多{n}张")
    n: int


class PlayOnlyIf(Rule, frozen=True):
    SAYS = Text("play only if {condition}", "只有{condition}时才能打出")
    condition: Condition


class PlayUnlessSo(Rule, frozen=True):
    SAYS = Text("you cannot play this card if {condition}", "若{condition}，不能打出此牌")
    condition: Condition


class PlayUnderAnyone(Rule, frozen=True):
    SAYS = Text("play under any player's control", "可打出至任意玩家的控制之下")
