"""Encounter cards: dealt, revealed, cancelled and engaged. Also acceleration tokens."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Number,
    Players,
    Rule,
    Value,
)
from rules.marvel_champions.tree.enemies.activations import Undergoing


class DealEncounter(Effect, frozen=True):
    SAYS = Text(
        "deal [{player} ]{amount} facedown encounter card",
        "[向{player}]发{amount}张背面朝上的遭遇牌",
    )
    player: Players | None = None
    amount: Value = Number(1)


class DealAsEncounter(Effect, frozen=True):
    SAYS = Text(
        "deal {target}[ to {player}] as a facedown encounter card",
        "将{target}作为背面朝上的遭遇牌发出[，交给{player}]",
    )
    FETCHES: ClassVar = ("target",)
    target: Cards
    player: Players | None = None


class IsDealtEncounter(Undergoing, frozen=True):
    SAYS = Text(
        "{player} {be} dealt a facedown encounter card",
        "{player}[{would}即将]被发一张遭遇牌",
    )
    player: Players


class Reveal(Effect, frozen=True):
    SAYS = Text("reveal {target}", "揭示{target}")
    FETCHES: ClassVar = ("target",)
    target: Cards


class RevealNext(Effect, frozen=True):
    SAYS = Text("reveal another card from the encounter deck", "从遭遇牌库再揭示一张牌")


class Reveals(Undergoing, frozen=True):
    SAYS = Text(
        "{card} {be} revealed[ by {player}][{from_deck} from the encounter deck]",
        "[{player}][{would}即将][{from_deck}从遭遇牌库]揭示{card}",
    )
    player: Players | None = None
    card: Cards | None = None
    from_deck: bool = False


class FirstRevealed(Cards, frozen=True):
    SAYS = Text(
        "the first of {among} revealed[ by {player}] each {period}",
        "每{period}[由{player}]揭示的{among}中的第一张",
    )
    among: Cards
    period: str
    player: Players | None = None


class RepeatWhenRevealed(Rule, frozen=True):
    SAYS = Text(
        "resolve each When Revealed ability that {player} reveal {times} additional time",
        "{player}揭示的每个“揭示时”能力额外结算{times}次",
    )
    player: Players
    times: Value


class CameFromDeck(Condition, frozen=True):
    SAYS = Text("{card} was revealed from the encounter deck", "{card}是从遭遇牌库揭示的")
    card: Cards


class StaysOut(Condition, frozen=True):
    SAYS = Text("{card} does not enter play this way", "{card}未以此方式进场")
    card: Cards


class StaysHidden(Condition, frozen=True):
    SAYS = Text("{card} was not revealed this way", "{card}未以此方式被揭示")
    card: Cards


class CancelRevealed(Effect, frozen=True):
    SAYS = Text(
        "cancel the [{only_text}When Revealed ]effects of {target}",
        "取消{target}的[{only_text}“揭示时”]效果",
    )
    target: Cards
    only_text: bool = False


class CannotBeCancelled(Rule, frozen=True):
    SAYS = Text("{target} cannot be canceled", "{target}不能被取消")
    target: Cards


class Uncancellable(Effect, frozen=True):
    """It does nothing, but shields the ability in which it stands."""

    SAYS = Text("this effect cannot be canceled", "此效果不能被取消")


class GainSurge(Effect, frozen=True):
    SAYS = Text("{card} gains surge", "{card}获得涌现")
    GENERAL: ClassVar = True  # without a heading, the same words are a lasting rule
    card: Cards


class GainIncite(Effect, frozen=True):
    SAYS = Text("{card} gains incite {amount}", "{card}获得煽动{amount}")
    GENERAL: ClassVar = True
    card: Cards
    amount: Value


class SurgeResolves(Undergoing, frozen=True):
    SAYS = Text("the surge keyword on {card} {be} resolved", "[{would}即将]结算{card}的涌现")
    card: Cards


class Engage(Effect, frozen=True):
    SAYS = Text("{target} engages[ {player}]", "{target}[与{player}]交战")
    target: Cards
    player: Cards | None = None  # their identity


class Engages(Event, frozen=True):
    """One of the two is a minion, and the other a player's identity."""

    SAYS = Text("{source} [{would}would ]engages {other}", "{source}[{would}即将]与{other}交战")
    source: Cards | None
    other: Cards


class Accelerate(Effect, frozen=True):
    SAYS = Text(
        "place {amount} acceleration token on {target}", "在{target}上放置{amount}个加速标记"
    )
    amount: Value
    target: Cards


class MoveAcceleration(Effect, frozen=True):
    SAYS = Text(
        "move each acceleration token from {origin} to {target}",
        "将{origin}上的每个加速标记移至{target}",
    )
    origin: Cards
    target: Cards


class IsAccelerated(Undergoing, frozen=True):
    SAYS = Text(
        "an acceleration token {be} placed on {card}",
        "[{would}即将]在{card}上放置加速标记",
    )
    card: Cards


class AccelerationTokens(Value, frozen=True):
    SAYS = Text("the number of acceleration tokens on {of}", "{of}上加速标记的数量")
    of: Cards
