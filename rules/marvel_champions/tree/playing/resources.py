"""Spending and generating resources, and what was paid."""

from typing import ClassVar, Literal

from rules.core.wording import Text, same
from rules.marvel_champions.terms import RESOURCES
from rules.marvel_champions.tree.base import Cards, Effect, Node, Players, Value
from rules.marvel_champions.tree.saying import TERMS, filled

Resource = Literal["energy", "mental", "physical", "wild"]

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
        "spend [{up_to}up to ][{amount} ][{icons} ]resources[ {types}][{any} of any type]",
        "花费[{up_to}至多][{amount}个][{types}][{any}任意类型的][{icons}]资源",
    )
    up_to: bool = False
    amount: Value | None = None
    icons: Icons | None = None
    types: Literal["", "same", "different"] = ""

    def say(self) -> Text:
        return filled(self.SAYS, self, any=not (self.icons or self.types))


class Generate(Effect, frozen=True):
    UNCHOSEN: ClassVar = ("bought", "player")
    SAYS = Text(
        "generate {icons} resources[ times {times}][ for {bought}][ for {player}]",
        "[为{bought}][为{player}]产生{icons}资源[，共{times}次]",
    )
    icons: Icons
    times: Value | None = None
    bought: Cards | None = None
    player: Players | None = None
