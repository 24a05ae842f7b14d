"""The resource icons that are printed on cards, and lists that go by them."""

from typing import ClassVar, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Node, Rule, Value
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.playing.resources import Icons, Paid
from rules.marvel_champions.tree.saying import OR, TERMS, filled, joined

TERMS.update(
    {
        "all_of_the_above": Text("all of the above", "以上全部"),
        "one_of_the_above": Text("choose one of the above", "选择以上一项"),
    }
)


class IconsOn(Value, frozen=True):
    SAYS = Text(
        "the number of [{types}different types of ]printed [{icons} ]resource icons on {cards}",
        "{cards}上印刷的[{icons}]资源图标[{types}种类]数",
    )
    cards: Cards
    icons: Icons | None = None
    types: bool = False


class HasResourceIcon(Condition, frozen=True):
    SAYS = Text("{cards} has a printed {any} resource icon", "{cards}印有{any}资源图标")
    cards: Cards
    icons: tuple[Icons, ...]  # any one of them

    def say(self) -> Text:
        return filled(self.SAYS, self, any=joined(self.icons, OR))


class CountsTwice(Rule, frozen=True):
    SAYS = Text(
        "when counting resources on cards discarded from the top of your deck, "
        "count each printed {icons} icon twice",
        "计算从你牌库顶弃置的牌上的资源时，每个印刷的{icons}图标计算两次",
    )
    icons: Icons


class IconItem(Node, frozen=True):
    SAYS = Text("{icons} — [{effect}][{above}]", "{icons}——[{effect}][{above}]")
    icons: Icons
    effect: Effect | None = None
    above: Literal["", "all_of_the_above", "one_of_the_above"] = ""


class ByIcon(Effect, frozen=True):
    """The items for the icons that are printed on some cards, or that were paid."""

    SAYS = Text("if a printed resource icon on {of} has the type: {items}", "若{of}印有：{items}")
    EACH = Text(
        "for each printed resource icon on {of}, do the following: {items}",
        "{of}上每印有1个资源图标，便执行：{items}",
    )
    PAID = Text(
        "if you paid or spent for {of} using at least 1: {items}", "若为{of}支付了至少1个：{items}"
    )
    counted: IconsOn | Paid
    items: tuple[IconItem, ...]
    each: bool = False  # an item is done once for every icon

    def say(self) -> Text:
        items = joined(self.items, Text("; ", "；"))
        if isinstance(self.counted, Paid):
            return filled(self.PAID, self, of=self.counted.words()["what"], items=items)
        return filled(
            self.EACH if self.each else self.SAYS, self, of=self.counted.cards, items=items
        )


class PrintedAs(Rule, frozen=True):
    SAYS = Text(
        "treat the printed resource of {target} as if it were {icons}",
        "将{target}上印刷的资源视为{icons}",
    )
    target: Cards
    icons: Icons


class NameResource(Effect, frozen=True):
    SAYS = Text(
        "name a [{not_wild}non-wild ]resource type", "说出一种[{not_wild}万用以外的]资源类型"
    )
    not_wild: bool = False


class WithNamedResource(Filter, frozen=True):
    SAYS = Text("with a resource of the named type", "印有所说类型资源的")
    NEEDS: ClassVar = (NameResource,)
