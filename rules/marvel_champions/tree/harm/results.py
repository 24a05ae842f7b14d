"""What text asks about harm that is done, or about to be."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Players, Value
from rules.marvel_champions.tree.harm.effects import Status, Token
from rules.marvel_champions.tree.harm.events import DealsDamage, IsDefeated, TakesDamage
from rules.marvel_champions.tree.nouns import Filter
from rules.marvel_champions.tree.saying import filled

Measured = Literal[
    "dealt",
    "taken",
    "excess",
    "healed",
    "prevented",
    "placed",
    "removed",
    "cleared",
    "defeated",
    "attacked",
    "given",
    "lost",
]
Scope = Literal["way", "attack", "thwart", "activation"]

MEASURED: Final = {
    "dealt": Text("damage dealt[ to {target}]", "[对{target}]造成的伤害"),
    "taken": Text("damage taken[ by {target}]", "[{target}]受到的伤害"),
    "excess": Text("excess damage dealt[ to {target}]", "[对{target}]造成的过量伤害"),
    "healed": Text("damage healed[ from {target}]", "[为{target}]治疗的伤害"),
    "prevented": Text("amount prevented", "防止的数量"),
    "placed": Text("threat placed[ on {target}]", "[在{target}上]放置的威胁"),
    "removed": Text("threat removed[ from {target}]", "[从{target}上]移除的威胁"),
    "cleared": Text("last threat removed[ from {target}]", "[从{target}上]移除的最后的威胁"),
    "defeated": Text("defeat[ of {target}]", "击败[{target}]的次数"),
    "attacked": Text("attack[ on {target}]", "攻击[{target}]的次数"),
    "given": Text("[{status} ]status cards given", "给予的[{status}]状态卡"),
    "lost": Text("[{status} ]status cards discarded", "弃置的[{status}]状态卡"),
}
SCOPES: Final = {
    "way": Text("this way", "以此方式"),
    "attack": Text("by this attack", "此次攻击"),
    "thwart": Text("by this thwart", "此次化解"),
    "activation": Text("by this activation", "此次行动"),
}


class ThatMuch(Value, frozen=True):
    """What this ability has prevented or removed so far, or else what set it off."""

    SAYS = Text("that much (an equal amount)", "等量的")
    what: Token


class ThatDamage(ThatMuch, frozen=True):
    """The "it" of "place it here"."""

    SAYS = Text("all of it as", "等量的")
    NEEDS: ClassVar = (TakesDamage, DealsDamage)


class ThatExcess(Value, frozen=True):
    SAYS = Text("the amount of excess damage", "过量伤害的数量")
    NEEDS: ClassVar = (DealsDamage,)


class HarmDone(Value, frozen=True):
    BINDS: ClassVar = True
    measured: Measured
    scope: Scope
    target: Cards | None = None
    status: Literal["", Status] = ""

    def say(self) -> Text:
        says = Text("{what} {how}", "{how}{what}")
        return says.format(what=filled(MEASURED[self.measured], self), how=SCOPES[self.scope])


class HarmWasDone(Condition, frozen=True):
    """With no bounds, any at all."""

    done: HarmDone
    least: int = 1
    most: int | None = None

    def say(self) -> Text:
        if self.most is None:
            says = Text("there is [at least {many} ]{done}", "存在[至少{many}的]{done}")
        elif self.most:
            says = Text("there is {most} or less {done}", "{done}不多于{most}")
        else:
            says = Text("there is no {done}", "不存在{done}")
        return filled(says, self, many=self.least > 1 and self.least)


class FellWithExcess(Condition, frozen=True):
    SAYS = Text(
        "{target} was defeated with[{without}out] excess[{consequential} consequential] damage",
        "{target}被击败时[{without}不]存在过量的[{consequential}后果]伤害",
    )
    target: Cards
    without: bool = False
    consequential: bool = False


class WasDefeatedBy(Condition, frozen=True):
    SAYS = Text("{source} defeated {target}", "{source}击败了{target}")
    NEEDS: ClassVar = (IsDefeated,)
    source: Cards
    target: Cards


class TokensOn(Value, frozen=True):
    SAYS = Text("the amount of {what} on {cards}", "{cards}上的{what}数量")
    what: Token
    cards: Cards


class StatusesOn(Value, frozen=True):
    SAYS = Text(
        "the number of [{status} ]status cards on {cards}", "{cards}上的[{status}]状态卡数量"
    )
    cards: Cards
    status: Literal["", Status] = ""


class Harmed(Filter, frozen=True):
    """ "Each character damaged this way"."""

    measured: Literal["taken", "defeated", "attacked"]
    scope: Scope

    def say(self) -> Text:
        how = {"taken": Text("damaged", "伤害"), "defeated": Text("defeated", "击败")}
        verb = how.get(self.measured, Text("attacked", "攻击"))
        return Text("{verb} {how}", "{how}{verb}的").format(verb=verb, how=SCOPES[self.scope])


class AttackedBy(Filter, frozen=True):
    SAYS = Text("that {source} attacked this turn", "本回合被{source}攻击过的")
    source: Cards


class Reached(Filter, frozen=True):
    """ "The attacked enemy", "the thwarted scheme"."""

    power: Literal["attack", "thwart"]

    def say(self) -> Text:
        return Text(f"{self.power}ed", "被攻击的" if self.power == "attack" else "被化解的")


class Defeater(Players, frozen=True):
    SAYS = Text("the player who defeated [{cards}][{it}it]", "击败[{cards}][{it}此牌]的玩家")
    cards: Cards | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, it=not self.cards)


class Culprit(Players, frozen=True):
    SAYS = Text("the player who dealt or removed that {what}", "造成或移除该{what}的玩家")
    what: Token
