"""Counters on cards. One with no name is of any kind."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.counter_names import counter_name
from rules.marvel_champions.tree.base import Cards, Effect, Event, Node, Value
from rules.marvel_champions.tree.nouns.filters import Filter


class Counter(Node, frozen=True):
    name: str = ""

    def say(self) -> Text:
        says = Text("{name} counters", "{name}指示物") if self.name else Text("counters", "指示物")
        return says.format(name=counter_name(self.name))


class PlaceCounters(Effect, frozen=True):
    SAYS = Text(
        "place {amount} {counter} on {target}[ (to a maximum of {most})]",
        "在{target}上放置{amount}个{counter}[（至多{most}个）]",
    )
    amount: Value
    counter: Counter
    target: Cards
    most: Value | None = None  # that the card may then hold


class RemoveCounters(Effect, frozen=True):
    """With no amount, all of them."""

    SAYS = Text(
        "remove [{up_to}up to ][{amount} ][{every}all ]{counter} from {target}",
        "从{target}上移除[{up_to}至多][{amount}个][{every}所有]{counter}",
    )
    counter: Counter
    target: Cards
    amount: Value | None = None
    up_to: bool = False

    @property
    def every(self) -> bool:
        return self.amount is None


class MoveCounters(Effect, frozen=True):
    SAYS = Text(
        "move [{amount} ][{every}all ]{counter} from {target} to {receiver}",
        "将[{amount}个][{every}所有]{counter}从{target}移至{receiver}",
    )
    counter: Counter
    target: Cards
    receiver: Cards
    amount: Value | None = None

    @property
    def every(self) -> bool:
        return self.amount is None


class CountersOn(Value, frozen=True):
    SAYS = Text("the number of {counter} on {cards}", "{cards}上{counter}的数量")
    counter: Counter
    cards: Cards


class WithCounter(Filter, frozen=True):
    SAYS = Text("with {counter} on it", "带有{counter}的")
    counter: Counter


class CountersChange(Event, frozen=True):
    counter: Counter
    how: Literal["placed", "removed"]
    target: Cards
    last: bool = False
    yours: bool = False

    def say(self) -> Text:
        says = {
            "placed": Text("{counter} are placed on {target}", "{counter}被放置在{target}上"),
            "removed": Text("{counter} are removed from {target}", "{counter}从{target}上被移除"),
        }[self.how].format(counter=self.counter.say(), target=self.target.say())
        if self.would:
            says = Text(
                says.en.replace(" are ", " would be ", 1), says.zh.replace("被", "将要被", 1)
            )
        return Text(f"the last {says.en}", f"最后的{says.zh}") if self.last else says
