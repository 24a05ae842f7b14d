"""Playing cards, and changes to their cost."""

from typing import ClassVar, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Effect, Event, Players, Rule, Value
from rules.marvel_champions.tree.saying import TERMS

Change = Literal["reduce", "increase"]

TERMS.update(reduce=Text("reduce", "降低"), increase=Text("increase", "提高"))


class Plays(Event, frozen=True):
    SAYS = Text("[{player} ]play {target}[ on {host}]", "[{player}][在{host}上]打出{target}")
    target: Cards
    player: Players | None = None
    host: Cards | None = None


class Play(Effect, frozen=True):
    SAYS = Text(
        "play {target}[, reducing its resource cost by {discount}]"
        "[{free}, ignoring its resource cost]",
        "打出{target}[，其资源费用降低{discount}][{free}，无视其资源费用]",
    )
    target: Cards
    discount: Value | None = None
    free: bool = False


class MayPlay(Rule, frozen=True):
    """On a card that speaks of itself, it works from where the card is."""

    SAYS = Text(
        "[once per {per}, ]you may play {cards} as if it were in your hand"
        "[{during_your_turn} during your turn][, reducing its resource cost by {discount}]",
        "[每{per}一次，][{during_your_turn}在你的回合中，]你可以如同在手牌中一样打出{cards}"
        "[，其资源费用降低{discount}]",
    )
    cards: Cards
    per: Literal["", "round", "phase", "turn"] = ""
    during_your_turn: bool = False
    discount: Value | None = None


class CostChange(Rule, frozen=True):
    SAYS = Text(
        "{change} the resource cost to play {cards}[ on {host}]"
        "[, the first played each {first_each},] by {amount}",
        "[在{host}上]打出[每{first_each}第一张]{cards}的资源费用{change}{amount}",
    )
    change: Change
    cards: Cards
    amount: Value
    host: Cards | None = None
    first_each: Literal["", "round", "phase", "turn"] = ""


class ChangeNextCost(Effect, frozen=True):
    UNCHOSEN: ClassVar = ("cards",)
    SAYS = Text(
        "{change} the resource cost of the next of {cards} played[ this {period}] by {amount}",
        "[本{period}]下一张打出的{cards}的资源费用{change}{amount}",
    )
    change: Change
    cards: Cards
    amount: Value
    period: Literal["", "round", "phase", "turn"] = ""


class Discount(Effect, frozen=True):
    """For the card whose playing set the ability off."""

    SAYS = Text("reduce the cost to play that card by {amount}", "打出该牌的费用降低{amount}")
    amount: Value


class AdditionalCost(Rule, frozen=True):
    SAYS = Text(
        "as an additional cost when {events}, that player must {cost}",
        "作为{events}的额外费用，该玩家必须{cost}",
    )
    events: tuple[Event, ...]
    cost: Effect
