"""What can be true or false."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Event, Players, Value
from rules.marvel_champions.tree.nouns.cards import said_as
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import OR, filled, joined

Bound = Literal["equal to", "at least", "at most", "more than", "less than"]

BOUNDS: Final = {
    "equal to": Text("equal to", "等于"),
    "at least": Text("at least", "至少为"),
    "at most": Text("at most", "至多为"),
    "more than": Text("more than", "大于"),
    "less than": Text("less than", "小于"),
}
WITHIN: Final = {
    "way": Text("this way", "以此方式"),
    "turn": Text("this turn", "本回合"),
    "phase": Text("this phase", "本阶段"),
    "round": Text("this round", "本轮"),
}


class Is(Condition, frozen=True):
    """Of some card that the subject means or, with "each", of all."""

    GENERAL: ClassVar = True
    BINDS: ClassVar = True
    subject: Cards
    words: tuple[Filter, ...]
    each: bool = False

    def say(self) -> Text:
        return self.say_with("")

    def say_with(self, negation: str) -> Text:
        subject, words = self.subject.say(), joined(self.words, Text(" ", ""))
        are = subject.en in ("you", "they")
        if words.en.startswith("with "):
            verb = f"{'do' if are else 'does'} not have" if negation else "have" if are else "has"
            english = f"{verb} {words.en.removeprefix('with ')}"
        else:
            english = " ".join(filter(None, ("are" if are else "is", negation, words.en)))
        return Text(
            f"{subject.en} {english}", f"{subject.zh}{'不' if negation else ''}是{words.zh}"
        )


class Exists(Condition, frozen=True):
    GENERAL: ClassVar = True
    BINDS: ClassVar = True
    cards: Cards

    def say(self) -> Text:
        return self.say_with("")

    def say_with(self, negation: str) -> Text:
        cards = said_as(self.cards, "no" if negation else "a")
        return Text(f"there is {cards.en}", f"{'没' if negation else ''}有{cards.zh}")


class Compare(Condition, frozen=True):
    GENERAL: ClassVar = True
    value: Value
    bound: Bound
    other: Value

    def say(self) -> Text:
        says = Text("{value} is {than} {other}", "{value}{than}{other}")
        return filled(says, self, than=BOUNDS[self.bound])


class IsPlayer(Condition, frozen=True):
    SAYS = Text("{player} is {other}", "{player}是{other}")
    player: Players
    other: Players


class Happened(Condition, frozen=True):
    GENERAL: ClassVar = 2
    BINDS: ClassVar = True
    event: Event
    within: Literal["way", "turn", "phase", "round"]

    def say(self) -> Text:
        return filled(Text("{event} {when}", "{when}{event}"), self, when=WITHIN[self.within])


class IsFirst(Condition, frozen=True):
    """Nothing of the kind has happened before in the period."""

    event: Event
    within: Literal["turn", "phase", "round"]

    def say(self) -> Text:
        says = Text("this is the first time that {event} {when}", "{when}首次{event}")
        return filled(says, self, when=WITHIN[self.within])


class InPhase(Condition, frozen=True):
    GENERAL: ClassVar = True
    phase: Literal["villain", "player"]

    def say(self) -> Text:
        whose = "反派" if self.phase == "villain" else "玩家"
        return Text(f"it is during the {self.phase} phase", f"现在是{whose}阶段")


class Already(Condition, frozen=True):
    """It holds, and not through anything that this ability has done."""

    SAYS = Text("already {condition}", "原本{condition}")
    condition: Condition


class Not(Condition, frozen=True):
    condition: Condition

    def say(self) -> Text:
        inner = self.condition
        is_title = isinstance(inner, Exists) and getattr(inner.cards, "is_title", False)
        if isinstance(inner, Is | Exists) and not is_title:
            return inner.say_with("not")
        return filled(Text("it is not so that {condition}", "并非{condition}"), self)


class AllHold(Condition, frozen=True):
    SAYS = Text("{conditions}", "{conditions}")
    conditions: tuple[Condition, ...]


class AnyHolds(Condition, frozen=True):
    conditions: tuple[Condition, ...]

    def say(self) -> Text:
        return joined(self.conditions, OR)


class NoneOf(Cards, frozen=True):
    """ "No minion", inside a clause. The clause is then denied, and this node is gone."""

    SAYS = Text("no {cards}", "没有{cards}")
    GENERAL: ClassVar = True
    cards: Cards
