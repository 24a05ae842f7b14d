"""How long an effect lasts, and effects that wait."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Rule, Span
from rules.marvel_champions.tree.saying import OR, filled, joined

Period = Literal["round", "phase", "turn", "player phase", "villain phase"]
Doing = Literal["attack", "thwart", "defense", "activation", "use"]

DOINGS: Final = {
    "attack": Text("attack", "攻击"),
    "thwart": Text("thwart", "化解"),
    "defense": Text("defense", "防御"),
    "activation": Text("activation", "行动"),
    "use": Text("use", "使用"),
}


class Until(Span, frozen=True):
    SAYS = Text("until the end of the {period}", "直到本{period}结束")
    period: Period


class During(Span, frozen=True):
    """It lasts as long as the attack, or the like, that the text is speaking of."""

    kind: Doing

    def say(self) -> Text:
        return Text("for this {kind}", "在此次{kind}中").format(kind=DOINGS[self.kind])


class UntilNext(Span, frozen=True):
    """If it waits for a turn to end, that is not the present one."""

    SAYS = Text("until the next time that {event}", "直到下一次{event}")
    event: Event


class ForGood(Span, frozen=True):
    """On certain cards, until they leave play."""

    SAYS = Text("for the rest of the game", "在本局剩余时间内")


class ForNext(Span, frozen=True):
    """It holds during the first such occurrence of the period."""

    SAYS = Text("for the next time this {period} that {event}", "在本{period}下一次{event}时")
    event: Event
    period: Period


class Lasts(Effect, frozen=True):
    SAYS = Text("{rule} {span}", "{span}，{rule}")
    rule: Rule
    span: Span


class LastsForActor(Lasts, frozen=True):
    """It has no subject of its own: "spend a resource → gain the Aerial trait until ..."."""

    GENERAL: ClassVar = True


class Later(Effect, frozen=True):
    """A delayed effect. It is carried out when the span is over."""

    effect: Effect
    span: Until | During

    def say(self) -> Text:
        span = self.span
        what = span.period if isinstance(span, Until) else DOINGS[span.kind]
        says = Text("at the end of this {what}, {effect}", "在本{what}结束时，{effect}")
        return filled(says, self, what=what)


class Whenever(Effect, frozen=True):
    """A delayed effect that waits for any of the events: each time, or only the next."""

    events: tuple[Event, ...]
    effect: Effect
    until: Until | None = None
    next: bool = False

    def say(self) -> Text:
        says = Text("[{until}, ]{when} time {any}, {effect}", "[{until}，]{when}{any}时，{effect}")
        when = Text("the next", "下一次") if self.next else Text("each", "每当")
        return filled(says, self, when=when, any=joined(self.events, OR))


# No text reads as the rest. The engine makes them for its delayed effects and its log.


class IsOver(Event, frozen=True):
    SAYS = Text("it is over", "其结束")
    occurrence: int


class NoneSince(Condition, frozen=True):
    """No other attack, thwart or scheme is under way in answer to this one."""

    SAYS = Text("it is the latest", "其为最近一次")
    occurrence: int


class Lapse(Effect, frozen=True):
    SAYS = Text("the effect ends", "效果结束")
    effects: tuple[int, ...]
    after: int = 0  # but not in a turn that had begun by this serial number


class Mentioned(Cards, frozen=True):
    english: str
    chinese: str

    def say(self) -> Text:
        return Text(self.english, self.chinese)
