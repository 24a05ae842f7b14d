"""What one face of a card is made of."""

from typing import Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Node, Rule
from rules.marvel_champions.tree.saying import OR, TERMS, filled, joined

Timing = Literal[
    "action",
    "resource",
    "interrupt",
    "response",
    "revealed",
    "defeated",
    "completed",
    "boost",
    "setup",
    "special",
    "preparation",
    "constant",  # only for text that is left to the player
]
Label = Literal["attack", "thwart", "defense"]

TIMINGS: Final = {
    "action": Text("Action", "行动"),
    "resource": Text("Resource", "资源"),
    "interrupt": Text("Interrupt", "打断"),
    "response": Text("Response", "响应"),
    "revealed": Text("When Revealed", "揭示时"),
    "defeated": Text("When Defeated", "被击败时"),
    "completed": Text("When Completed", "完成时"),
    "boost": Text("Boost", "增效"),
    "setup": Text("Setup", "设置"),
    "special": Text("Special", "特殊"),
    "preparation": Text("Preparation", "准备"),
    "constant": Text("lasting text", "持续效果"),
}
TERMS.update(hero=Text("hero", "英雄"), alter_ego=Text("alter-ego", "化身"))


class Trigger(Node, frozen=True):
    timing: Literal["when", "after"]
    events: tuple[Event, ...]  # any one of them

    def say(self) -> Text:
        says = {"when": Text("when {any}", "当{any}时"), "after": Text("after {any}", "在{any}后")}
        return filled(says[self.timing], self, any=joined(self.events, OR))


class Limit(Node, frozen=True):
    """How often an ability may be used."""


class ByHand(Effect, frozen=True):
    """Text that was not read. The game stops here, for the player to carry it out."""

    SAYS = Text("(left to the player)", "（由玩家自行执行）")


class Ability(Node, frozen=True, kw_only=True):
    SAYS = Text(
        "[{title} — ][{form} ][{forced}Forced ]{heading}[ ({labels})]: [{trigger}, ]"
        "[if {condition}, ][{cost} → ]{effect}.[ ({limits})]",
        "[{title}——][{form}][{forced}强制]{heading}[（{labels}）]：[{trigger}，]"
        "[若{condition}，][{cost} → ]{effect}。[（{limits}）]",
    )
    timing: Timing
    trigger: Trigger | None = None
    condition: Condition | None = None  # without which it cannot be begun
    cost: Effect | None = None
    effect: Effect = ByHand()
    form: Literal["", "hero", "alter_ego"] = ""
    forced: bool = False
    labels: tuple[Label, ...] = ()
    limits: tuple[Limit, ...] = ()
    title: str = ""  # by which other cards call on it

    def say(self) -> Text:
        return filled(self.SAYS, self, heading=TIMINGS[self.timing])

    @property
    def by_hand(self) -> bool:
        return isinstance(self.effect, ByHand)


class Grants(Rule, frozen=True):
    """Cards gain an ability. With no target it is the game's own, as a delayed effect is."""

    SAYS = Text("[{target} gains ]“{ability}”", "[{target}获得]“{ability}”")
    ability: Ability
    target: Cards | None = None


class Script(Node, frozen=True):
    abilities: tuple[Ability, ...] = ()
    rules: tuple[Rule, ...] = ()

    @property
    def by_hand(self) -> bool:
        return any(ability.by_hand for ability in self.abilities)

    def say(self) -> Text:
        return joined((*self.rules, *self.abilities), Text("\n", "\n"))
