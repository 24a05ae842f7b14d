"""Playing cards, and changes to their cost."""

from typing import ClassVar, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Itself,
    Players,
    Rule,
    Value,
)
from rules.marvel_champions.tree.harm.effects import AllOfIt
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.playing.forms import Form
from rules.marvel_champions.tree.playing.limits import bare
from rules.marvel_champions.tree.saying import OR, TERMS, filled, joined
from rules.marvel_champions.tree.script import ByHand

Change = Literal["reduce", "increase"]

Deed = Literal["attack", "thwart", "defend", "ready", "change"]

BY, TO_NOTHING = Text("by {amount}", "{amount}"), Text("to 0", "至0")
DEEDS = {
    "attack": Text("attack", "攻击"),
    "thwart": Text("thwart", "化解"),
    "defend": Text("defend", "防御"),
    "ready": Text("ready", "重整"),
    "change": Text("change", "切换"),
}
TERMS.update(reduce=Text("reduce", "降低"), increase=Text("increase", "提高"))


class PlayedBy(Filter, frozen=True):
    SAYS = Text("{players} play", "{players}打出的")
    players: Players


class Plays(Event, frozen=True):
    SAYS = Text(
        "[{player} ]play {target}[{from_hand} from your hand][ on {host}]",
        "[{player}][{from_hand}从手牌中][在{host}上]打出{target}",
    )
    player: Players | None
    target: Cards
    host: Cards | None = None
    from_hand: bool = False


class Play(Effect, frozen=True):
    SAYS = Text(
        "play {target}[{as_if_in_hand} as if it were in your hand]"
        "[, reducing its resource cost by {discount}]"
        "[{free}, ignoring its resource cost]"
        "[{in_full}, paying its resource cost]",
        "[{as_if_in_hand}如同在手牌中一样]打出{target}"
        "[，其资源费用降低{discount}][{free}，无视其资源费用]",
    )
    target: Cards
    discount: Value | None = None
    free: bool = False
    as_if_in_hand: bool = False

    def say(self) -> Text:
        return filled(self.SAYS, self, in_full=not (self.discount or self.free))


class PlayedThrough(Condition, frozen=True):
    SAYS = Text("you exhausted {source} to play this card", "你横置了{source}来打出此牌")
    source: Cards


class OncePlayed(Effect, frozen=True):
    """It waits for the card that is being played."""

    SAYS = Text("{effect} after resolving its effects", "在结算其效果后，{effect}")
    effect: Effect


class MayPlay(Rule, frozen=True):
    SAYS = Text(
        "[once per {per}, ]you may play {cards}[{as_if_in_hand} as if it were in your hand]"
        "[{from_discard_pile} from your discard pile during your turn, paying its resource cost]"
        "[, reducing its resource cost by {discount}]",
        "[每{per}一次，]你可以[{from_discard_pile}在你的回合中从弃牌堆][{as_if_in_hand}如同在手牌中一样]"
        "打出{cards}[，其资源费用降低{discount}]",
    )
    cards: Cards
    per: Literal["", "round", "phase", "turn"] = ""
    from_discard_pile: bool = False  # the card itself, during your turn
    discount: Value | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, as_if_in_hand=not self.from_discard_pile)


class CostChange(Rule, frozen=True):
    SAYS = Text(
        "{change} the resource cost to play [{first}the first ]{cards}[{from_hand} from hand]"
        "[ on {host}][ played each {first_each}] by {amount}",
        "[{from_hand}从手牌中][在{host}上]打出[每{first_each}第一张]{cards}的资源费用{change}{amount}",
    )
    change: Change
    cards: Cards
    amount: Value
    host: Cards | None = None
    first_each: Literal["", "round", "phase", "turn"] = ""
    from_hand: bool = False

    def say(self) -> Text:
        cards = bare(self.cards) if self.first_each else self.cards
        return filled(self.SAYS, self, cards=cards, first=bool(self.first_each))


class CostsNothing(Rule, frozen=True):
    SAYS = Text("ignore the resource cost of {target}", "无视{target}的资源费用")
    target: Cards = Itself()


class ChangeNextCost(Effect, frozen=True):
    UNCHOSEN: ClassVar = ("cards",)
    SAYS = Text(
        "{change} the resource cost of the next {cards}[{unplayed} played]"
        "[{from_hand} from your hand][ this {period}] {how_far}",
        "[本{period}]下一张[{from_hand}从手牌中]打出的{cards}的资源费用{change}{how_far}",
    )
    change: Change
    cards: Cards
    amount: Value
    period: Literal["", "round", "phase", "turn"] = ""
    from_hand: bool = False

    def say(self) -> Text:
        unplayed = not any(isinstance(node, PlayedBy) for node in self.cards.walk())
        how_far = TO_NOTHING if isinstance(self.amount, AllOfIt) else filled(BY, self)
        return filled(self.SAYS, self, cards=bare(self.cards), unplayed=unplayed, how_far=how_far)


class LowerCostOf(Effect, frozen=True):
    SAYS = Text(
        "reduce the cost to play {cards} by {amount} until the end of the {until}",
        "直到本{until}结束，打出{cards}的费用降低{amount}",
    )
    cards: Cards
    amount: Value
    until: Literal["round", "phase", "turn"]


class CostToPlay(Rule, frozen=True):
    SAYS = Text(
        "as an additional cost to play this card, [if {condition}, ]{cost}",
        "作为打出此牌的额外费用，[若{condition}，]{cost}",
    )
    cost: Effect
    condition: Condition | None = None


class Discount(Effect, frozen=True):
    """For the card whose playing set the ability off."""

    SAYS = Text("reduce the cost to play that card by {amount}", "打出该牌的费用降低{amount}")
    amount: Value


class AdditionalCost(Rule, frozen=True):
    SAYS = Text(
        "as an additional cost[ for {player}][ with {doer}] to [{basic}make a basic ]{deeds}"
        "[ {target}][ to {form} during your turn], that player must {cost}",
        "作为[{player}][用{doer}][{basic}以基础能力]{deeds}[{target}][为{form}（在你的回合中）]"
        "的额外费用，该玩家必须{cost}",
    )
    deeds: tuple[Deed, ...]  # any one of them
    player: Players | None = None
    doer: Cards | None = None
    target: Cards | None = None
    form: Form | None = None
    basic: bool = False
    cost: Effect = ByHand()

    def say(self) -> Text:
        return filled(self.SAYS, self, deeds=joined(tuple(map(DEEDS.get, self.deeds)), OR))
