"""Numbers that are worked out."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Players, Trait, Value
from rules.marvel_champions.tree.logic.flow import NameKind
from rules.marvel_champions.tree.nouns.cards import possessive, said_as
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import filled, joined

StatKey = Literal[
    "attack", "thwart", "defense", "recover", "scheme", "cost", "health", "remaining",
    "hand_size", "stage", "damage", "threat",
]  # fmt: skip

STATS: Final = {
    "attack": Text("ATK", "攻击值"),
    "thwart": Text("THW", "化解值"),
    "defense": Text("DEF", "防御值"),
    "recover": Text("REC", "恢复值"),
    "scheme": Text("SCH", "密谋值"),
    "cost": Text("resource cost", "费用"),
    "health": Text("hit points", "生命值"),
    "remaining": Text("remaining hit points", "剩余生命值"),
    "hand_size": Text("hand size", "手牌上限"),
    "stage": Text("current stage number", "阶段数"),
    "damage": Text("amount of sustained damage", "所受伤害"),
    "threat": Text("amount of threat", "威胁数"),
}


class Variable(Value, frozen=True):
    SAYS = Text("{name}", "{name}")
    name: str = "X"


class Count(Value, frozen=True):
    cards: Cards

    def say(self) -> Text:
        return Text("the number of {cards}", "{cards}的数量").format(cards=said_as(self.cards, ""))


class CountPlayers(Value, frozen=True):
    SAYS = Text("the number of {players}", "{players}的人数")
    players: Players


class Stat(Value, frozen=True):
    """Of several cards, the total."""

    cards: Cards
    keys: tuple[StatKey, ...]
    printed: bool = False
    base: bool = False  # as printed or as text has set it, before any modifier

    def say(self) -> Text:
        says = Text(
            "{whose} [{total}total ][{printed}printed ][{base}base ]{what}",
            "{whose}[{printed}印刷][{base}基础]{what}",
        )
        what = tuple(STATS[key] for key in self.keys)
        total = len(what) > 1 or getattr(self.cards, "quantity", "") == "each"
        return filled(says, self, whose=possessive(self.cards), what=what, total=total)


class Variety(Value, frozen=True):
    cards: Cards
    what: Literal["card type", "aspect", "trait"]

    def say(self) -> Text:
        says = Text("the number of different {what}s on {cards}", "{cards}中不同{zh}的数量")
        names = {
            "card type": "类型",
            "aspect": "派系",
            "trait": "特性",
        }
        return filled(says, self, what=Text(self.what, ""), zh=names[self.what])


class CommonestKind(Value, frozen=True):
    SAYS = Text("the number of the most common type among {cards}", "{cards}中最多的同类型牌数")
    cards: Cards


class SchemeIcons(Value, frozen=True):
    SAYS = Text("the number of {icons} icons in play", "场上{icons}图标的数量")
    icons: tuple[Literal["crisis", "acceleration", "amplify", "hazard"], ...]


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
    NEEDS: ClassVar = (NameKind,)
    KINDS: ClassVar = ("card",)


class TraitNumber(Value, frozen=True):
    """The number in a trait such as "Version 2"."""

    SAYS = Text("the {trait} number of {cards}", "{cards}的{trait}数字")
    cards: Cards
    trait: Trait


class Result(Value, frozen=True):
    """What this ability has done so far."""

    what: Literal["counter removed", "counter placed", "resource spent"]
    name: str = ""  # of the counter

    def say(self) -> Text:
        says = Text("the number of [{name} ]{what} this way", "以此方式{zh}的数量")
        names = {"counter removed": "移除的指示物", "counter placed": "放置的指示物"}
        return filled(says, self, zh=names.get(self.what, "花费的资源"))
