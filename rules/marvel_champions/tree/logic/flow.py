"""Effects that are made of other effects."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Players, Value
from rules.marvel_champions.tree.saying import filled, joined

Link = Literal["then", "did", "did not", "cannot", "otherwise"]

LINKS: Final = {
    "then": Text("{first}. Then, {second}", "{first}。然后，{second}"),
    "did": Text("{first}. If you do, {second}", "{first}。若如此做，{second}"),
    "did not": Text("{first}. If you do not, {second}", "{first}。若未如此做，{second}"),
    "cannot": Text("{first}. If you cannot, {second}", "{first}。若无法如此做，{second}"),
    "otherwise": Text("{first}. Otherwise, {second}", "{first}。否则，{second}"),
}


class Sentences(Effect, frozen=True):
    """Each runs whatever came of the last."""

    effects: tuple[Effect, ...]

    def say(self) -> Text:
        return joined(self.effects, Text(". ", "。"))


class Both(Effect, frozen=True):
    effects: tuple[Effect, ...]

    def say(self) -> Text:
        return joined(self.effects, Text(" and ", "，并"))


class Following(Effect, frozen=True):
    """The second runs or not, by what came of the first."""

    first: Effect
    link: Link
    second: Effect

    def say(self) -> Text:
        return filled(LINKS[self.link], self)


class If(Effect, frozen=True):
    SAYS = Text(
        "if {condition}, {effect}[; otherwise, {otherwise} instead]",
        "若{condition}，{effect}[；否则改为{otherwise}]",
    )
    condition: Condition
    effect: Effect
    otherwise: Effect | None = None


class Provided(Effect, frozen=True):
    """As `If`, where the text has the condition last, so that its pronouns look back."""

    SAYS = Text(
        "{effect} if {condition}[; otherwise, {otherwise} instead]",
        "若{condition}，{effect}[；否则改为{otherwise}]",
    )
    effect: Effect
    condition: Condition
    otherwise: Effect | None = None


class Unless(Effect, frozen=True):
    SAYS = Text("{usual} ({other} instead if {condition})", "{usual}（若{condition}，改为{other}）")
    usual: Effect
    condition: Condition
    other: Effect


class May(Effect, frozen=True):
    SAYS = Text("you may {effect}", "可以{effect}")
    effect: Effect


class IfAble(Effect, frozen=True):
    """What cannot be done of it counts against nothing."""

    SAYS = Text("{effect}, if able", "若可以，{effect}")
    effect: Effect


class Paying(Effect, frozen=True):
    SAYS = Text("{cost} → {effect}", "{cost} → {effect}")
    cost: Effect
    effect: Effect


class ChooseOption(Effect, frozen=True):
    options: tuple[Effect, ...]
    count: Value | None = None
    up_to: bool = False
    repeating: bool = False  # an option may be taken again

    def say(self) -> Text:
        says = Text(
            "choose[ {up_to}up to][ {count}][{repeating} (you may choose the same option twice)]: "
            "either {all}",
            "选择[{up_to}至多][{count}项][{repeating}（可重复）]：{all}",
        )
        return filled(says, self, all=joined(self.options, Text("; or ", "；或")))


class By(Effect, frozen=True):
    """Carried out by each of these players in turn."""

    SAYS = Text("{players} must {effect}", "{players}{effect}")
    players: Players
    effect: Effect

    def say(self) -> Text:
        if not isinstance(self.effect, May):
            return super().say()
        says = Text("{players} may {effect}", "{players}可以{effect}")
        return filled(says, self, effect=self.effect.effect)


class Repeat(Effect, frozen=True):
    GENERAL: ClassVar = True
    SAYS = Text("for each of {times}, {effect}", "重复{times}次：{effect}")
    times: Value
    effect: Effect


class ForEachCard(Effect, frozen=True):
    SAYS = Text("for {cards}, {effect}", "对{cards}：{effect}")
    UNCHOSEN: ClassVar = ("cards",)
    cards: Cards
    effect: Effect


class Where(Effect, frozen=True):
    """The value takes the variable's place."""

    SAYS = Text("{effect}, where {name} is {value}", "{effect}，{name}为{value}")
    effect: Effect
    value: Value
    name: str = "X"


class NameNumber(Effect, frozen=True):
    """A cost with an X in it, which the player sets."""

    SAYS = Text("{effect}", "{effect}")
    effect: Effect


class Instead(Effect, frozen=True):
    """It takes the place of the occurrence that was interrupted."""

    SAYS = Text("{effect} instead", "改为{effect}")
    effect: Effect


class UseAgain(Effect, frozen=True):
    SAYS = Text("repeat this ability", "重复此能力")


class Nothing(Effect, frozen=True):
    SAYS = Text("nothing happens", "无效果")


class NameKind(Effect, frozen=True):
    SAYS = Text("name a card type", "说出一种卡牌类型")
