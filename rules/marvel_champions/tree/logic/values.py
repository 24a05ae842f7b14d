"""Numbers that are worked out."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Players, Trait, Value
from rules.marvel_champions.tree.nouns.filters import RESOURCES, Filter, Resource
from rules.marvel_champions.tree.saying import TERMS, filled, joined

StatKey = Literal[
    "attack", "thwart", "defense", "recover", "scheme", "cost", "health", "remaining",
    "hand_size", "stage", "damage", "threat",
]  # fmt: skip
Outcome = Literal[
    "damage dealt", "damage taken", "excess damage dealt", "damage healed", "threat removed",
    "threat placed", "counter removed", "counter placed", "resource spent", "status card discarded",
]  # fmt: skip

STATS: Final = {
    "attack": Text("ATK", "攻击值"),
    "thwart": Text("THW", "化解值"),
    "defense": Text("DEF", "防御值"),
    "recover": Text("REC", "恢复值"),
    "scheme": Text("SCH", "密谋值"),
    "cost": Text("resource cost", "费用"),
    "health": Text("starting hit points", "生命值"),
    "remaining": Text("remaining hit points", "剩余生命值"),
    "hand_size": Text("hand size", "手牌上限"),
    "stage": Text("current stage number", "阶段数"),
    "damage": Text("amount of sustained damage", "所受伤害"),
    "threat": Text("amount of threat", "威胁数"),
}
TERMS.update(
    {
        "damage dealt": Text("damage dealt", "造成的伤害"),
        "damage taken": Text("damage taken", "受到的伤害"),
        "excess damage dealt": Text("excess damage dealt", "造成的溢出伤害"),
        "damage healed": Text("damage healed", "治疗的伤害"),
        "threat removed": Text("threat removed", "移除的威胁"),
        "threat placed": Text("threat placed", "放置的威胁"),
        "counter removed": Text("counters removed", "移除的指示物"),
        "counter placed": Text("counters placed", "放置的指示物"),
        "resource spent": Text("resources spent", "花费的资源"),
        "status card discarded": Text("status cards discarded", "弃置的状态卡"),
    }
)


class Variable(Value, frozen=True):
    SAYS = Text("{name}", "{name}")
    name: str = "X"


class Count(Value, frozen=True):
    SAYS = Text("the number of {cards}", "{cards}的数量")
    cards: Cards


class CountPlayers(Value, frozen=True):
    SAYS = Text("the number of {players}", "{players}的人数")
    players: Players


class Stat(Value, frozen=True):
    """Of several cards, the total."""

    cards: Cards
    keys: tuple[StatKey, ...]
    printed: bool = False

    def say(self) -> Text:
        says = Text(
            "the total [{printed}printed ]{what} of {cards}", "{cards}的[{printed}印刷]{what}"
        )
        return filled(says, self, what=tuple(STATS[key] for key in self.keys))


class ResourceIcons(Value, frozen=True):
    """Printed on these cards."""

    cards: Cards
    of: tuple[Resource, ...] = ()

    def say(self) -> Text:
        says = Text(
            "the number of printed [{kinds} ]resource icons on {cards}",
            "{cards}上的[{kinds}]资源图标数",
        )
        return filled(says, self, kinds=tuple(RESOURCES[each] for each in self.of))


class Variety(Value, frozen=True):
    cards: Cards
    what: Literal["resource type", "card type", "aspect", "trait"]

    def say(self) -> Text:
        says = Text("the number of different {what}s on {cards}", "{cards}中不同{zh}的数量")
        names = {
            "resource type": "资源类型",
            "card type": "类型",
            "aspect": "派系",
            "trait": "特性",
        }
        return filled(says, self, what=Text(self.what, ""), zh=names[self.what])


class CommonestKind(Value, frozen=True):
    SAYS = Text("the number of the most common type among {cards}", "{cards}中最多的同类型牌数")
    cards: Cards


class StatusCards(Value, frozen=True):
    SAYS = Text("the number of {status} status cards on {cards}", "{cards}上的{status}状态卡数")
    status: Literal["stunned", "confused", "tough"]
    cards: Cards


class SchemeIcons(Value, frozen=True):
    SAYS = Text("the number of {icons} icons in play", "场上{icons}图标的数量")
    icons: tuple[Literal["crisis", "acceleration", "amplify", "hazard"], ...]


class Result(Value, frozen=True):
    """What has come of this ability, or of the attack or activation that it speaks of."""

    SAYS = Text(
        "the amount of [{name} ]{what}[ to {target}] [{own}this way][{of_deed}by that attack]",
        "[{own}以此方式][{of_deed}该次行动][对{target}]{what}[（{name}）]",
    )
    what: Outcome
    target: Cards | None = None
    name: str = ""  # of a counter or a status
    of_deed: bool = False

    @property
    def own(self) -> bool:
        return not self.of_deed


class ThatMany(Value, frozen=True):
    """The amount of what the ability last brought about or, failing that, of its trigger."""

    SAYS = Text("that many", "等量")


class Product(Value, frozen=True):
    SAYS = Text("{each} for each of {times}", "{each}×{times}")
    each: Value
    times: Value


class Sum(Value, frozen=True):
    terms: tuple[Value, ...]

    def say(self) -> Text:
        return joined(self.terms, Text(" plus ", "加"))


class Half(Value, frozen=True):
    SAYS = Text("half of {value}[{down}, rounded down]", "{value}的一半[{down}（向下取整）]")
    value: Value
    down: bool = False


class AtMost(Value, frozen=True):
    SAYS = Text("{value} (to a maximum of {most})", "{value}（至多{most}）")
    value: Value
    most: Value


class Varying(Value, frozen=True):
    SAYS = Text("{usual} ({other} instead if {condition})", "{usual}（若{condition}，改为{other}）")
    usual: Value
    other: Value
    condition: Condition


class OfNamedKind(Filter, frozen=True):
    SAYS = Text("of the named type", "属于所说类型的")
    KINDS: ClassVar = ("card",)


class TraitNumber(Value, frozen=True):
    """The number in a trait such as "Version 2"."""

    SAYS = Text("the {trait} number of {cards}", "{cards}的{trait}数字")
    cards: Cards
    trait: Trait
