"""Lasting text about damage, attacks and statuses."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Event, Rule, Value
from rules.marvel_champions.tree.harm.changes import AttackKeyword, Obstacle
from rules.marvel_champions.tree.harm.effects import AllOfIt, Status, Token, obstacles_said
from rules.marvel_champions.tree.harm.events import Means
from rules.marvel_champions.tree.saying import OR, filled, joined


class AttacksHave(Rule, frozen=True):
    SAYS = Text(
        "[{yours}of your own, ]the [{basic}basic ]attacks of {target}[ against {against}]"
        "[ gain {keywords}]"
        "[{indirect} deal indirect damage][ deal {amount} additional damage]",
        "[{yours}你的]{target}[对{against}]的[{basic}基础]攻击[获得{keywords}][{indirect}造成间接伤害]"
        "[额外造成{amount}点伤害]",
    )
    target: Cards
    against: Cards | None = None
    keywords: tuple[AttackKeyword, ...] = ()
    indirect: bool = False
    amount: Value | None = None
    basic: bool = False
    yours: bool = False  # the target is then the card by which they are made


class AttacksLose(Rule, frozen=True):
    SAYS = Text("attacks against {against} lose {keywords}", "对{against}的攻击失去{keywords}")
    against: Cards
    keywords: tuple[AttackKeyword, ...]


class Ignores(Rule, frozen=True):
    SAYS = Text(
        "{target}[{basic}'s basic thwart] ignores {obstacles}",
        "{target}[{basic}的基础化解]无视{obstacles}",
    )
    target: Cards
    obstacles: tuple[Obstacle, ...]
    basic: bool = False

    def say(self) -> Text:
        return filled(self.SAYS, self, obstacles=obstacles_said(self.obstacles))


class KeepsThreat(Rule, frozen=True):
    SAYS = Text(
        "threat cannot be removed from {target}[{otherwise} except][ by {by}]"
        "[{thwart} by thwarting]",
        "{target}上的威胁不能被[{by}][{thwart}化解][{otherwise}以外的方式]移除",
    )
    target: Cards
    by: Cards | None = None
    thwart: bool = False
    otherwise: bool = False  # it can be removed in that way alone


class DamageRule(Rule, frozen=True):
    """Changes the damage that a character takes."""

    target: Cards
    amount: Value
    means: Means | None = None


class TakesMore(DamageRule, frozen=True):
    SAYS = Text(
        "increase the damage that {target} takes[ from {means}] by an additional {amount}",
        "{target}受到的[来自{means}的]伤害增加{amount}点",
    )


class TakesTimes(DamageRule, frozen=True):
    SAYS = Text(
        "{target} takes {amount} times the damage[ from {means}]",
        "{target}受到的[来自{means}的]伤害变为{amount}倍",
    )


class TakesLess(DamageRule, frozen=True):
    SAYS = Text(
        "reduce the damage that {target} takes[ from {means}] by {amount}",
        "{target}受到的[来自{means}的]伤害减少{amount}点",
    )


class TakesAtMost(DamageRule, frozen=True):
    SAYS = Text(
        "{target} cannot take more than {amount} damage[ from a single {means}]",
        "{target}[从单次{means}中]至多受到{amount}点伤害",
    )


class EventsDeal(Rule, frozen=True):
    SAYS = Text("{target} deals {amount} additional damage", "{target}额外造成{amount}点伤害")
    target: Cards
    amount: Value


class Consequences(Rule, frozen=True):
    SAYS = Text(
        "{target} takes [{fewer}-]{amount} [{more}additional ]consequential damage[ after {any}]",
        "[在{any}后，]{target}[{more}多][{fewer}少]受到{amount}点后果伤害",
    )
    target: Cards
    amount: Value
    after: tuple[Event, ...] = ()
    more: bool = False
    fewer: bool = False

    def say(self) -> Text:
        none = Text(
            "{target} does not take consequential damage[ after {any}]",
            "[在{any}后，]{target}不受后果伤害",
        )
        says = none if self.fewer and self.amount == AllOfIt() else self.SAYS
        return filled(says, self, any=self.after and joined(self.after, OR))


class EventBonus(Rule, frozen=True):
    """What `AddToEvent` leaves in force while the event is played."""

    SAYS = Text("{amount} additional {what}", "额外{amount}点{what}")
    card: int
    what: Token
    amount: int


class HoldsStatuses(Rule, frozen=True):
    """With no number, there is no limit."""

    SAYS = Text(
        "{target} can have [{extra} additional ][{any}any number of ]{status} status cards",
        "{target}可以[额外拥有{extra}张][{any}拥有任意数量的]{status}状态卡",
    )
    target: Cards
    status: Status
    extra: int = 0

    def say(self) -> Text:
        return filled(self.SAYS, self, any=not self.extra)


class DividesPower(Rule, frozen=True):
    """Evenly it goes to all of them, and otherwise as the player likes."""

    target: Cards
    power: Literal["attack", "thwart"]
    basic: bool = False
    evenly: bool = False

    def say(self) -> Text:
        if self.evenly:
            says = Text(
                "divide damage from {target}'s attack among each enemy, or each character that the "
                "attacked player controls, as evenly as possible",
                "{target}的攻击伤害在所有可被攻击的对方角色之间尽量平均分配",
            )
        elif self.power == "attack":
            says = Text(
                "damage {target} deal using the basic attack power (ATK) can be divided among "
                "enemies as you choose",
                "{target}的基础攻击所造成的伤害可以任意分配给多个敌人",
            )
        else:
            says = Text(
                "threat {target} remove using the basic thwart power (THW) can be divided among "
                "schemes as you choose",
                "{target}的基础化解所移除的威胁可以任意分配给多个密谋",
            )
        return filled(says, self)


class KeepsStatus(Rule, frozen=True):
    """The status card comes back whenever it has gone."""

    SAYS = Text("{target} is {status}", "{target}始终处于{status}状态")
    target: Cards
    status: Status
