"""What lasting text says of cards: their numbers, keywords, traits and text boxes."""

from typing import Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Rule, Trait, Value, in_print
from rules.marvel_champions.tree.constants.keywords import name_of
from rules.marvel_champions.tree.logic.values import STATS
from rules.marvel_champions.tree.nouns.kinds import NOUNS
from rules.marvel_champions.tree.saying import OR, filled, joined

CHOSEN_POWER: Final = "chosen power"
STAT_NAMES: Final = STATS | {
    "health": Text("hit points", "生命值"),
    "threat": Text("target threat", "目标威胁值"),
    "ally_limit": Text("ally limit", "盟友上限"),
    CHOSEN_POWER: Text("to the chosen power", "（所选能力）"),
}


class Change(Rule, frozen=True):
    """Rules of one kind are filed by their `key`: a stat, a keyword, an icon or a trait."""

    target: Cards
    key: str


class Gets(Change, frozen=True):
    amount: Value
    less: bool = False
    ceiling: int = 0  # past which this does not raise the printed number

    @property
    def NEEDS(self) -> tuple[type, ...]:
        return (ChoosePower,) if self.key == CHOSEN_POWER else ()

    def say(self) -> Text:
        says = Text(
            "{target} gets {sign}{amount} {name}[ (to a maximum {name} of {ceiling})]",
            "{target}{sign}{amount}{name}[（{name}至多为{ceiling}）]",
        )
        return filled(says, self, sign="-" if self.less else "+", name=STAT_NAMES[self.key])


class HasBase(Change, frozen=True):
    amount: Value

    def say(self) -> Text:
        says = Text(
            "{target} has a base {name} equal to {amount}", "{target}的基础{name}为{amount}"
        )
        return filled(says, self, name=STAT_NAMES[self.key])


class Gains(Change, frozen=True):
    amount: Value | None = None

    def say(self) -> Text:
        says = Text("{target} gains {name}[ {amount}]", "{target}获得{name}[{amount}]")
        return filled(says, self, name=name_of(self.key))


class Loses(Change, frozen=True):
    def say(self) -> Text:
        says = Text("{target} loses {name}", "{target}失去{name}")
        return filled(says, self, name=name_of(self.key))


class GainsTrait(Change, frozen=True):
    spelled: str = ""  # as in the print, where the key has no spaces

    def say(self) -> Text:
        says = Text("{target} gains the {name} trait", "{target}获得{name}特性")
        return filled(says, self, name=in_print((self.spelled or self.key).upper()))


class LosesTrait(Change, frozen=True):
    SAYS = Text("{target} loses the {key} trait", "{target}失去{key}特性")


class SharesTraits(Rule, frozen=True):
    SAYS = Text("{target} gains each trait of {source}", "{target}获得{source}的所有特性")
    target: Cards
    source: Cards


class SharesKeywords(Rule, frozen=True):
    SAYS = Text(
        "{target} gains the printed keywords of {source}", "{target}获得{source}的印刷关键词"
    )
    target: Cards
    source: Cards


class KeepsHitPoints(Rule, frozen=True):
    SAYS = Text(
        "{target} is considered to have at least {amount} hit points remaining",
        "{target}视为至少剩余{amount}点生命值",
    )
    target: Cards
    amount: Value


class DefinesX(Rule, frozen=True):
    """For an X among the card's printed numbers, or in its other rules."""

    SAYS = Text("X is equal to {value}", "X为{value}")
    value: Value


class Blank(Rule, frozen=True):
    SAYS = Text(
        "treat the printed text box of {target} as if it were blank"
        "[{keywords}, except for keywords]",
        "{target}的文本框视为空白[{keywords}（关键词除外）]",
    )
    target: Cards
    keywords: bool = False  # which it keeps


class NeverBlank(Rule, frozen=True):
    SAYS = Text(
        "this card's printed text box cannot be treated as if it were blank",
        "此牌的文本框不能被视为空白",
    )


class TreatedAs(Rule, frozen=True):
    target: Cards
    kind: Literal["ally", "minion"]
    trait: Trait | None = None  # in place of its own

    def say(self) -> Text:
        says = Text(
            "treat {target} as a [{trait} ]{noun} with a blank text box",
            "将{target}视为文本框空白的[{trait}]{noun}",
        )
        return filled(says, self, noun=NOUNS[self.kind])


class ChoosePower(Effect, frozen=True):
    """ "The chosen power" then means it."""

    powers: tuple[str, ...]

    def say(self) -> Text:
        names = joined(tuple(STAT_NAMES[each] for each in self.powers), OR)
        return Text("choose {names}", "选择{names}").format(names=names)
