"""Boost cards, and the icons in a card's boost area."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Number, Rule, Value
from rules.marvel_champions.tree.enemies.activations import KIND_NAMES, ActivationKind, Undergoing
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import filled


class GiveBoost(Effect, frozen=True):
    SAYS = Text(
        "give {target} {amount} additional facedown boost card[{now} for this activation]",
        "[{now}为本次行动]额外给予{target}{amount}张背面朝上的增效牌",
    )
    ORDERLESS: ClassVar = True
    target: Cards
    amount: Value = Number(1)
    now: bool = False


class GiveStatusAndBoost(Effect, frozen=True):
    SAYS = Text("{status} and {boost}", "{status}，并{boost}")
    status: Effect
    boost: Effect


class GiveAsBoost(Effect, frozen=True):
    SAYS = Text(
        "give {target} to {host} as a facedown boost card",
        "将{target}作为背面朝上的增效牌给予{host}",
    )
    target: Cards
    host: Cards


class MoveBoosts(Effect, frozen=True):
    SAYS = Text(
        "move each facedown boost card from {origin} to {host}",
        "将{origin}上每张背面朝上的增效牌移至{host}",
    )
    origin: Cards
    host: Cards


class WithholdBoost(Effect, frozen=True):
    SAYS = Text(
        "do not give [{enemy} ]a boost card for this activation", "本次行动不给予[{enemy}]增效牌"
    )
    enemy: Cards | None = None


class GainBoostIcons(Effect, frozen=True):
    SAYS = Text(
        "{target} gets +{amount} boost icons for this activation",
        "{target}在本次行动中增加{amount}个增效图标",
    )
    target: Cards
    amount: Value


class RaiseEachBoost(Effect, frozen=True):
    SAYS = Text(
        "each boost card turned faceup during that activation gets +{amount} boost icon",
        "该次行动中翻开的每张增效牌增加{amount}个增效图标",
    )
    amount: Value


class IgnoreBoosts(Effect, frozen=True):
    SAYS = Text(
        "ignore each boost icon and each Boost ability for this attack",
        "本次攻击中忽略所有增效图标和增效能力",
    )


class MoreBoostIcons(Rule, frozen=True):
    SAYS = Text(
        "increase the number of boost icons on {target} by {amount}",
        "{target}上的增效图标数量增加{amount}",
    )
    target: Cards
    amount: Value


class ApplyBoostIcons(Effect, frozen=True):
    SAYS = Text(
        "apply {target}'s boost icons for this activation as if it were a boost card",
        "将{target}视为增效牌，把其增效图标计入本次行动",
    )
    target: Cards


class CancelBoost(Effect, frozen=True):
    SAYS = Text(
        "cancel[{icons} the boost icons][{icons}{text} and][{text} the Boost ability] on {target}",
        "取消{target}上的[{icons}增效图标][{icons}{text}和][{text}增效能力]",
    )
    target: Cards
    icons: bool = False
    text: bool = False


class CountOtherIcons(Effect, frozen=True):
    SAYS = Text("count the number of boost icons on {target}", "计算{target}上的增效图标数量")
    target: Cards


class AdjustCount(Effect, frozen=True):
    SAYS = Text(
        "increase or decrease the number of boost icons on {target} by {amount} for this count",
        "本次计算中，{target}上的增效图标数量增加或减少{amount}",
    )
    target: Cards
    amount: Value


class BoostIcons(Value, frozen=True):
    SAYS = Text(
        "the number of [{printed}printed ][{stars}star ][{boosts}boost ]icons"
        " in the boost area of {of}",
        "{of}增效区中[{printed}印刷的][{stars}星标][{boosts}增效]图标的数量",
    )
    of: Cards
    boosts: bool = False
    stars: bool = False
    printed: bool = False


class IconsNumber(Condition, frozen=True):
    SAYS = Text(
        "{icons} is {n}[{or_more} or more][{or_less} or fewer]",
        "{icons}为{n}[{or_more}或更多][{or_less}或更少]",
    )
    icons: Value
    n: Value
    or_more: bool = False
    or_less: bool = False


class WithBoostIcons(Filter, frozen=True):
    SAYS = Text(
        "that has boost icons equal to {n}[{or_more} or more]",
        "增效图标数量为{n}[{or_more}或更多]的",
    )
    n: int
    or_more: bool = False


class CancelledIcons(Value, frozen=True):
    SAYS = Text("the number of boost icons cancelled this way", "以此方式取消的增效图标数量")


class BoostCard(Cards, frozen=True):
    """The one that is being given, turned up or resolved."""

    SAYS = Text("the boost card", "该增效牌")
    KINDS: ClassVar = ("card",)


class BoostTurnsUp(Undergoing, frozen=True):
    SAYS = Text(
        "{card} {be} turned faceup during an enemy's {name}[ by {enemy}][ against {against}]",
        "{card}在[{enemy}][对{against}]的{name}中[{would}即将]被翻开",
    )
    card: Cards
    enemy: Cards | None = None
    kind: ActivationKind = "activation"
    against: Cards | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, name=KIND_NAMES[self.kind], be=self.be)


class BoostResolves(Event, frozen=True):
    SAYS = Text(
        "you resolve {card}[ during {enemy}'s activation]", "你[在{enemy}的行动中]结算{card}"
    )
    card: Cards
    enemy: Cards | None = None


class IsGivenBoost(Event, frozen=True):
    SAYS = Text("{host} is given {card}, facedown", "{host}获得背面朝上的{card}")
    host: Cards
    card: Cards


class IconsAreCounted(Undergoing, frozen=True):
    SAYS = Text("boost icons on {card} {be} counted", "[{would}即将]计算{card}上的增效图标")
    card: Cards
