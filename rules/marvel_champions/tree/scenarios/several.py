"""Several villains and several main schemes."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Rule, Value
from rules.marvel_champions.tree.logic.counters import Counter
from rules.marvel_champions.tree.nouns.filters import Extreme, Ranking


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


class BySchemeThreat(Ranking, frozen=True):
    SAYS = Text("whose side scheme has the {word} threat", "支线密谋上的威胁{word}的")
    word: Extreme


class TopOfOwnDeck(Cards, frozen=True):
    SAYS = Text(
        "the top [{count} ]card of {villain}'s own encounter deck",
        "{villain}的遭遇牌库顶的[{count}张]牌",
    )
    villain: Cards
    count: Value | None = None


class VillainIsMissing(Event, frozen=True):
    SAYS = Text("a villain would activate while none is in play", "反派将要行动而场上没有反派")


class WentUntriggered(Condition, frozen=True):
    SAYS = Text(
        "{card}'s “Forced Response” ability is not triggered this way",
        "{card}的“强制响应”能力未因此触发",
    )
    card: Cards


class EngageNeighbours(Effect, frozen=True):
    """As they stood when the ability began, so that all pass on at once."""

    SAYS = Text(
        "engage each minion engaged with the player clockwise from them",
        "与顺时针方向下一位玩家所交战的每个从者交战",
    )
