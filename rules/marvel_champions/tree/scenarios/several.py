"""Several villains and several main schemes."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Rule
from rules.marvel_champions.tree.logic.counters import Counter
from rules.marvel_champions.tree.nouns.filters import Filter


class BelongsTo(Rule, frozen=True):
    SAYS = Text("this is {villain}'s scheme", "此牌是{villain}的密谋")
    villain: Cards


class SchemeOf(Cards, frozen=True):
    SAYS = Text("{villain}'s [{side}side ]scheme", "{villain}的[{side}支线]密谋")
    KINDS: ClassVar = ("scheme",)
    villain: Cards
    side: bool = False


class VillainOf(Cards, frozen=True):
    SAYS = Text("the villain who matches {scheme}", "与{scheme}对应的反派")
    KINDS: ClassVar = ("villain",)
    scheme: Cards


class IsActive(Rule, frozen=True):
    SAYS = Text("{villain} is the active villain", "{villain}是当前反派")
    villain: Cards


class IsLeadingScheme(Rule, frozen=True):
    """For enemies that scheme, for acceleration, and for text that leaves no choice."""

    SAYS = Text("{scheme} is the leading main scheme", "{scheme}是首要主线密谋")
    scheme: Cards


class AppliesToEachScheme(Rule, frozen=True):
    SAYS = Text(
        "encounter cards that affect the main scheme apply to each main scheme",
        "影响主线密谋的遭遇牌对每个主线密谋生效",
    )


class OwnEncounterDecks(Rule, frozen=True):
    """The active villain's is "the encounter deck", and he is "the villain" on every card."""

    SAYS = Text("each villain has his own encounter deck", "每个反派各有自己的遭遇牌库")


class MoveMarker(Effect, frozen=True):
    """A counter of which the game has only one."""

    SAYS = Text("move the {counter} to {target}", "将{counter}移到{target}上")
    counter: Counter
    target: Cards


class OfAVillain(Filter, frozen=True):
    SAYS = Text("of a villain", "属于反派的")
