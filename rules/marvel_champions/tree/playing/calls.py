"""One ability resolving another."""

from typing import Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Name, Node, Players
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import OR, TERMS, filled, joined
from rules.marvel_champions.tree.script import TIMINGS, Timing

TERMS.update(
    defeated_it=Text("as if you defeated it", "视为由你击败"),
    attacked_you=Text("as if it just attacked you", "视为其刚攻击过你"),
    alive=Text(
        "as if it has at least 1 hit point and attacked you", "视为其至少有1点生命值且刚攻击过你"
    ),
)


class Called(Node, frozen=True):
    """Abilities, by their title or their heading. With neither, any."""

    SAYS = Text(
        "[“{title}” ][{forced}Forced ][“{headings}” ]ability",
        "[“{title}”][{forced}强制][“{headings}”]能力",
    )
    title: Name | None = None
    timings: tuple[Timing, ...] = ()
    forced: bool = False

    def say(self) -> Text:
        headings = tuple(TIMINGS[timing] for timing in self.timings)
        return filled(self.SAYS, self, headings=headings and joined(headings, OR))


class Resolve(Effect, frozen=True):
    SAYS = Text(
        "resolve the {called} on {target}[{in_any_order} in any order][{twice} twice][ {as_if}]",
        "[{as_if}，][{in_any_order}以任意顺序]结算{target}的{called}[{twice}两次]",
    )
    called: Called
    target: Cards
    in_any_order: bool = False
    twice: bool = False
    as_if: Literal["", "defeated_it", "attacked_you", "alive"] = ""


class Resolves(Event, frozen=True):
    SAYS = Text(
        "[{player} ]resolve the {called}[ on {target}]", "[{player}]结算[{target}的]{called}"
    )
    player: Players
    called: Called
    target: Cards | None = None


class ResolvesCard(Event, frozen=True):
    """An encounter card that is revealed and not cancelled."""

    SAYS = Text("{player} resolve {target}", "{player}结算{target}")
    player: Players
    target: Cards


class IsFinalStep(Condition, frozen=True):
    SAYS = Text("this is the final step of this sequence", "这是此序列的最后一步")


class NoneResolved(Condition, frozen=True):
    """This way, or else in the course of what set the ability off."""

    SAYS = Text(
        "no {called} was resolved[{this_way} this way]", "未[{this_way}以此方式]结算任何{called}"
    )
    called: Called
    this_way: bool = False


class ResolvedThisWay(Filter, frozen=True):
    SAYS = Text("resolved this way", "以此方式结算的")
