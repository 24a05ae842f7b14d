"""Moments, conditions and numbers that only text about what cannot happen speaks of."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Event, Players, Value
from rules.marvel_champions.tree.saying import filled
from rules.marvel_champions.tree.script import TIMINGS, Timing


class TriggersAbility(Event, frozen=True):
    player: Players
    target: Cards
    timing: Timing | None = None
    form: Literal["", "hero", "alter_ego"] = ""

    def say(self) -> Text:
        says = Text(
            "{player} resolve a triggered [{form} ][{heading} ]ability in the text box of {target}",
            "{player}结算{target}上的[{form}][{heading}]触发能力",
        )
        return filled(says, self, heading=self.timing and TIMINGS[self.timing])


class InTurn(Condition, frozen=True):
    SAYS = Text("it is during the [{next}next ]turn of {player}", "正值{player}的[{next}下个]回合")
    player: Players
    next: bool = False  # one that begins after the ability


class DamageAllowed(Value, frozen=True):
    """What a character may yet take: of so much in all, or of so much in each period."""

    SAYS = Text(
        "what is left to {cards} of {most}[ each {period}][{ever} sustained damage]",
        "{cards}[每{period}][{ever}累计]{most}点上限的余量",
    )
    cards: Cards
    most: Value
    period: Literal["", "turn", "phase", "round"] = ""

    @property
    def ever(self) -> bool:
        return not self.period
