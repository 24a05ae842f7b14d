"""What text can wait for, or look back on, when cards move and turn."""

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Event, Place, Players
from rules.marvel_champions.tree.saying import TERMS

BY_ENCOUNTER_CARD = "a encounter card effect"

TERMS[BY_ENCOUNTER_CARD] = Text("an encounter card effect", "遭遇牌效果")
TERMS["a player card effect"] = Text("a player card effect", "玩家牌效果")


def _be(event: Event) -> str:
    return "would be" if event.would else "is"


class EntersPlay(Event, frozen=True):
    SAYS = Text(
        "{target} {enters} play[ under the control of {player}]",
        "{target}[{would}将要][在{player}控制下]进场",
    )
    target: Cards
    player: Players | None = None

    @property
    def enters(self) -> str:
        return "would enter" if self.would else "enters"


class IsPutIntoPlay(Event, frozen=True):
    SAYS = Text("{target} is put into play", "{target}被放置进场")
    target: Cards


class LeavesPlay(Event, frozen=True):
    SAYS = Text("{target} {leaves} play", "{target}[{would}将要]离场")
    target: Cards

    @property
    def leaves(self) -> str:
        return "would leave" if self.would else "leaves"


class GoesToDiscardPile(Event, frozen=True):
    SAYS = Text(
        "{target} {be} placed into a discard pile from play",
        "{target}[{would}将要]从场上进入弃牌堆",
    )
    be = property(_be)
    target: Cards


class IsDiscarded(Event, frozen=True):
    SAYS = Text(
        "{target} {be} discarded[ from {origin}][ from under {host}][ by {player}][ by {cause}]",
        "{target}[{would}将要]被[{player}][{cause}][从{origin}][从{host}下]弃置",
    )
    be = property(_be)
    player: Players | None = None
    target: Cards | None = None
    origin: Place | None = None
    host: Cards | None = None
    cause: str = ""


class IsDrawn(Event, frozen=True):
    SAYS = Text("{player} draws {target}", "{player}抽到{target}")
    player: Players
    target: Cards


class EntersPile(Event, frozen=True):
    SAYS = Text("{target} is returned[ to or enters {place}]", "{target}被放回[或进入{place}]")
    target: Cards
    place: Place | None = None


class IsExhausted(Event, frozen=True):
    SAYS = Text(
        "{target} {be} exhausted[ by {player}]",
        "{target}[{would}将要]被[{player}]横置",
    )
    be = property(_be)
    player: Players | None = None
    target: Cards | None = None


class IsReadied(Event, frozen=True):
    SAYS = Text(
        "{target} {be} readied[ by {player}]",
        "{target}[{would}将要]被[{player}]重整",
    )
    be = property(_be)
    player: Players | None = None
    target: Cards | None = None


class IsAttached(Event, frozen=True):
    SAYS = Text(
        "{target} {be} attached to {host}[ by {player}]",
        "{target}[{would}将要]被[{player}]附加于{host}",
    )
    be = property(_be)
    player: Players | None = None
    target: Cards | None = None
    host: Cards | None = None


class IsTucked(Event, frozen=True):
    SAYS = Text(
        "{target} {be} tucked under {host}[ by {cause}]",
        "{target}[{would}将要]被[{cause}]压在{host}下",
    )
    be = property(_be)
    target: Cards
    host: Cards
    cause: str = ""


class IsSwapped(Event, frozen=True):
    SAYS = Text("{target} is swapped with {other}", "{target}与{other}交换")
    target: Cards
    other: Cards


class RunsOut(Event, frozen=True):
    SAYS = Text(
        "[{deck}][{player}'s deck] runs out of cards and resets",
        "[{deck}][{player}的牌库]耗尽并重洗",
    )
    deck: Place | None = None
    player: Players | None = None
