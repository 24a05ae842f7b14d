"""Dealing and healing damage, placing and removing threat, giving and discarding statuses."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text, same
from rules.marvel_champions.tree.base import Cards, Effect, Number, Players, Value
from rules.marvel_champions.tree.saying import AND, OR, TERMS, filled, joined
from rules.marvel_champions.tree.script import Label

Status = Literal["stunned", "confused", "tough"]
Token = Literal["damage", "threat"]

ONE: Final = Number(1)
OBSTACLES: Final = {
    "guard": Text("the guard keyword", "守卫关键词"),
    "patrol": Text("the patrol keyword", "巡逻关键词"),
    "retaliate": Text("the retaliate keyword", "反击关键词"),
    "crisis": Text("any crisis icon in play", "场上的危机图标"),
    "tough": Text("the tough status card", "坚韧状态卡"),
}
STATS: Final = {
    "attack": Text("ATK", "攻击值"),
    "thwart": Text("THW", "化解值"),
    "defense": Text("DEF", "防御值"),
    "recovery": Text("REC", "恢复值"),
}
INFLICTING: Final = {"stunned": Text("stun", "被击晕"), "confused": Text("confuse", "困惑")}

TERMS.update(
    stunned=Text("stunned", "击晕"),
    confused=Text("confused", "困惑"),
    tough=Text("tough", "坚韧"),
    damage=Text("damage", "伤害"),
    threat=Text("threat", "威胁"),
    attack=Text("attack", "攻击"),
    thwart=Text("thwart", "化解"),
    defense=Text("defense", "防御"),
    recovery=Text("recovery", "恢复"),
)


def obstacles_said(words: tuple[str, ...]) -> tuple[Text, ...]:
    return tuple(OBSTACLES[word] for word in words)


class AllOfIt(Value, frozen=True):
    """All the damage or threat that there is, or all but some."""

    SAYS = Text("all[ but {but}]", "[除{but}点以外的]全部")
    but: int = 0


class DealDamage(Effect, frozen=True):
    SAYS = Text(
        "deal {amount} [{additional}additional ]damage to {target}",
        "对{target}[{additional}额外]造成{amount}点伤害",
    )
    amount: Value
    target: Cards
    additional: bool = False


class TakeDamage(Effect, frozen=True):
    """With no target, it is the identity of whoever carries this out."""

    SAYS = Text(
        "[{target} ]take {amount} [{additional}additional ]damage",
        "[{target}][{additional}额外]受到{amount}点伤害",
    )
    target: Cards | None = None
    amount: Value = ONE
    additional: bool = False


class TakeIndirectDamage(Effect, frozen=True):
    SAYS = Text(
        "take {amount} [{additional}additional ]indirect damage",
        "[{additional}额外]受到{amount}点间接伤害",
    )
    amount: Value
    additional: bool = False


class DealIndirectDamage(Effect, frozen=True):
    SAYS = Text(
        "deal {amount} [{additional}additional ]indirect damage to [{among}be divided among ]{to}",
        "对{to}[{among}合计][{additional}额外]造成{amount}点间接伤害",
    )
    amount: Value
    to: Players
    additional: bool = False
    among: bool = False


class PlaceDamage(Effect, frozen=True):
    """On a card that only holds it."""

    SAYS = Text("place {amount} damage on {target}", "在{target}上放置{amount}点伤害")
    amount: Value
    target: Cards


class Heal(Effect, frozen=True):
    """With no target, it is the identity of whoever carries this out."""

    SAYS = Text(
        "heal {amount} [{additional}additional ]damage[ from {target}]",
        "[为{target}][{additional}额外]治疗{amount}点伤害",
    )
    amount: Value
    target: Cards | None = None
    additional: bool = False


class SetHitPoints(Effect, frozen=True):
    SAYS = Text(
        "set the hit points of {target} to [{amount}][{full}their printed value]",
        "将{target}的生命值设为[{amount}][{full}其印刷值]",
    )
    target: Cards
    amount: Value | None = None
    full: bool = False


class DefeatCard(Effect, frozen=True):
    SAYS = Text("defeat {target}", "击败{target}")
    target: Cards


class PlaceThreat(Effect, frozen=True):
    SAYS = Text(
        "place {amount} [{additional}additional ]threat on {target}",
        "在{target}上[{additional}额外]放置{amount}点威胁",
    )
    amount: Value
    target: Cards
    additional: bool = False


class RemoveThreat(Effect, frozen=True):
    SAYS = Text(
        "remove {amount} [{additional}additional ]threat from {target}[, ignoring {ignores}]",
        "从{target}上[{additional}额外]移除{amount}点威胁[（无视{ignores}）]",
    )
    amount: Value
    target: Cards
    additional: bool = False
    ignores: tuple[Literal["crisis", "patrol"], ...] = ()

    def say(self) -> Text:
        return filled(self.SAYS, self, ignores=obstacles_said(self.ignores))


class MoveTokens(Effect, frozen=True):
    SAYS = Text(
        "move {amount} {what} from {origin} to {target}", "将{amount}点{what}从{origin}移至{target}"
    )
    UNCHOSEN: ClassVar = ("origin", "target")
    amount: Value
    what: Token
    origin: Cards
    target: Cards


class GiveStatus(Effect, frozen=True):
    """With no target, it is the identity of whoever carries this out."""

    statuses: tuple[Status, ...]
    target: Cards | None = None
    amount: Value = ONE

    def say(self) -> Text:
        if self.target and self.amount == ONE and "tough" not in self.statuses:
            verbs = joined(tuple(INFLICTING[each] for each in self.statuses), AND)
            return filled(Text("{verbs} {target}", "使{target}{verbs}"), self, verbs=verbs)
        says = Text(
            "[give {target}][{own}gain] {amount} {statuses} status card",
            "[给予{target}][{own}获得]{amount}张{statuses}状态卡",
        )
        return filled(says, self, own=not self.target)


class GiveChosenStatus(Effect, frozen=True):
    SAYS = Text("give {target} a status card of your choice", "给予{target}一张自选的状态卡")
    target: Cards


class DiscardStatus(Effect, frozen=True):
    """One card of any of these kinds, or each of them."""

    SAYS = Text(
        "discard [{each}each ][{one}a ][{kinds} ]status card from {target}",
        "从{target}上弃置[{each}所有][{one}一张][{kinds}]状态卡",
    )
    target: Cards
    statuses: tuple[Status, ...] = ()
    each: bool = False

    def say(self) -> Text:
        kinds = self.statuses and joined(self.statuses, OR)
        return filled(self.SAYS, self, one=not self.each, kinds=kinds)


class ShareAmong(Effect, frozen=True):
    """The effect's amount is divided between the cards that its target could mean."""

    SAYS = Text(
        "as a total [{up_to}of up to so much ]divided among [up to {most} of ]them, {effect}",
        "{effect}（[{up_to}至多]以此为总量，[在至多{most}个目标间]任意分配）",
    )
    effect: Effect
    up_to: bool = False
    most: int = 0


class ChooseAmount(Effect, frozen=True):
    SAYS = Text(
        "choose any amount up to the full one, and {effect}", "{effect}（可任选不超过该数的数量）"
    )
    effect: Effect


class Perform(Effect, frozen=True):
    """An effect as an attack or a thwart of its own."""

    SAYS = Text("({labels}) {effect}", "（{labels}）{effect}")
    labels: tuple[Label, ...]
    effect: Effect


class SeparateAttacks(Effect, frozen=True):
    SAYS = Text("make the following {n} attacks in order: {each}", "依次进行以下{n}次攻击：{each}")
    n: int
    each: tuple[Perform, ...]


class Withholding(Effect, frozen=True):
    """No text reads so: the engine puts it round sentences that alter one another."""

    SAYS = same("{effect}")
    effect: Effect


class MakeBasic(Effect, frozen=True):
    powers: tuple[Literal["attack", "thwart"], ...]
    bonus: int = 0

    def say(self) -> Text:
        says = Text(
            "make a basic {any} with a character they control[, with +{bonus} to that power]",
            "用自己控制的一名角色进行一次基础{any}[，该能力+{bonus}]",
        )
        return filled(says, self, any=joined(self.powers, OR))
