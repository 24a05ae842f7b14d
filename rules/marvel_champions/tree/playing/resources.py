"""Spending and generating resources, and what was paid."""

from typing import ClassVar, Literal

from rules.core.wording import Text, same
from rules.marvel_champions.terms import RESOURCES
from rules.marvel_champions.tree.base import (
    Cards,
    Condition,
    Effect,
    Event,
    Itself,
    Name,
    Node,
    Number,
    Players,
    Rule,
    Value,
)
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import TERMS, filled

Resource = Literal["energy", "mental", "physical", "wild"]

ONCE = Number(1)
RESOURCE_NAMES = {term.key: term.label for term in RESOURCES}
TERMS.update(
    {
        "same": Text("of the same type", "同类型的"),
        "different": Text("of different types", "不同类型的"),
    }
)


class Icons(Node, frozen=True):
    resources: tuple[Resource, ...]

    def say(self) -> Text:
        return same("".join(f"[{resource}]" for resource in self.resources))


class Spend(Effect, frozen=True):
    """Just the icons shown or, with an amount, that many resources: of one type, if it is shown."""

    SAYS = Text(
        "spend [{up_to}up to ][{amount} ][{icons} ][{printed}printed ]resources"
        "[ {types}][{any} of any type]"
        "[{from_hand} from your hand][, or {otherwise}]",
        "[{from_hand}从手牌中]花费[{up_to}至多][{amount}个][{types}][{any}任意类型的][{printed}印刷的][{icons}]资源"
        "[，或{otherwise}]",
    )
    up_to: bool = False
    amount: Value | None = None
    icons: Icons | None = None
    types: Literal["", "same", "different"] = ""
    from_hand: bool = False
    printed: bool = False
    otherwise: "Spend | None" = None  # another price that will do as well

    def say(self) -> Text:
        return filled(self.SAYS, self, any=not (self.icons or self.types))


class Generate(Effect, frozen=True):
    UNCHOSEN: ClassVar = ("bought", "player", "printed_on")
    SAYS = Text(
        "generate [{icons} resources][the printed resources on {printed_on}][ × {times}]"
        "[ for {bought}][ for {player}][ for your “{ability}” ability]"
        "[{overpay} to overpay for a card]",
        "[为{bought}][为{player}][为你的“{ability}”能力]产生[{icons}资源]"
        "[{printed_on}上印刷的资源][ × {times}][{overpay}，仅用于超额支付]",
    )
    icons: Icons | None = None
    times: Value = ONCE
    bought: Cards | None = None
    player: Players | None = None
    ability: Name | None = None
    printed_on: Cards | None = None
    overpay: bool = False

    def say(self) -> Text:
        return filled(self.SAYS, self, times=None if self.times == ONCE else self.times)


class PayCostOf(Effect, frozen=True):
    SAYS = Text("pay the printed cost of {target}", "支付{target}的印刷费用")
    target: Cards


class Multiplies(Rule, frozen=True):
    """What a card gives as it is spent."""

    SAYS = Text(
        "double the number of resources this card generates[ while paying for {bought}]"
        "[ if {condition}][ (triple instead if {triple_if})]",
        "[为{bought}支付时，][若{condition}，]此牌产生的资源数量加倍[（若{triple_if}，改为三倍）]",
    )
    bought: Cards | None = None
    condition: Condition | None = None
    triple_if: Condition | None = None


class Yields(Rule, frozen=True):
    """What a card gives as it is spent, in place of what is printed or in addition."""

    SAYS = Text(
        "this card generates [{additional}additional ]{icons} resources × {times}",
        "此牌[{additional}额外]产生{icons}资源 × {times}",
    )
    icons: Icons
    times: Value
    additional: bool = False


class SpendOnlyIf(Rule, frozen=True):
    SAYS = Text("spend this card only {condition}", "只有{condition}时才能花费此牌")
    condition: Condition


class DoublesWhenBought(Rule, frozen=True):
    SAYS = Text(
        "double the number of {icons} resources generated while paying for this card",
        "为此牌支付时产生的{icons}资源数量加倍",
    )
    icons: Icons


class BoughtOnlyWith(Rule, frozen=True):
    SAYS = Text(
        "you can only spend {icons} resources to pay for this card",
        "你只能花费{icons}资源来支付此牌",
    )
    icons: Icons


class AnyoneMaySpend(Rule, frozen=True):
    SAYS = Text(
        "any player may spend {cards} as if it were in their hand",
        "任何玩家都可以如同在手牌中一样花费{cards}",
    )
    cards: Cards


class AnyoneMayHelp(Rule, frozen=True):
    SAYS = Text(
        "while paying costs on {target}, any player may help pay those costs",
        "支付{target}上的费用时，任何玩家都可以协助支付",
    )
    target: Cards


class SpendableForAnyone(Rule, frozen=True):
    SAYS = Text("{target} can be spent for any player", "{target}可以为任何玩家花费")
    target: Cards = Itself()


class Spends(Event, frozen=True):
    SAYS = Text(
        "{player} spend {target}[ to pay for {bought}][{to_play} as you play it][ for {payer}]",
        "{player}[为{payer}]花费{target}[来支付{bought}][{to_play}以打出它]",
    )
    player: Players
    target: Cards
    bought: Cards | None = None
    payer: Players | None = None
    to_play: bool = False


class Generates(Event, frozen=True):
    SAYS = Text("{who} generates any number of resources", "{who}产生任意数量的资源")
    who: Cards


class Paid(Value, frozen=True):
    """Resources paid for a card or, with none named, for this ability. A surplus is not paid."""

    SAYS = Text("the number of {resources} used to pay for {what}", "用于支付{what}的{resources}数")
    SPENT = Text("the number of {resources} spent this way", "以此方式花费的{resources}数")
    OVERPAID = Text(
        "the number of {resources} you overpaid for the cost of {what}",
        "为{what}超额支付的{resources}数",
    )
    RESOURCES = Text(
        "[{types}different types of ][{icons} ]resources"
        "[ generated by {source}][ with its “{ability}” ability]",
        "[由{source}产生的][（“{ability}”）][{icons}]资源[{types}种类]",
    )
    icons: Icons | None = None
    types: bool = False
    overpaid: bool = False
    bought: Cards | None = None
    source: Cards | None = None
    ability: Name | None = None  # the source's

    def say(self) -> Text:
        says = self.OVERPAID if self.overpaid else self.SAYS if self.bought else self.SPENT
        return filled(says, self, **self.words())

    def words(self) -> dict[str, object]:
        what = self.bought or Text("this ability", "此能力")
        return {"resources": filled(self.RESOURCES, self), "what": what}


class PaidWith(Condition, frozen=True):
    SAYS = Text(
        "you paid for {what} using [{only}only ][at least {least} ]{resources}",
        "你[{only}只]使用了[至少{least}个]{resources}支付{what}",
    )
    OVERPAID = Text("you overpaid for {what} with {resources}", "你用{resources}为{what}超额支付")
    EXHAUSTED = Text("you exhausted {source} to pay for {what}", "你横置了{source}来支付{what}")
    paid: Paid
    n: int = 1
    only: bool = False
    exhausted: bool = False  # the source was, which is how it generates

    def say(self) -> Text:
        if self.paid.overpaid:
            return filled(self.OVERPAID, self, **self.paid.words())
        if self.exhausted:
            return filled(self.EXHAUSTED, self.paid, **self.paid.words())
        return filled(self.SAYS, self, least=0 if self.only else self.n, **self.paid.words())


class UsedToPay(Filter, frozen=True):
    SAYS = Text("used to pay for {bought}", "用于支付{bought}的")
    bought: Cards
