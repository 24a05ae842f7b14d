"""Entering play, attaching, control, exhausting and readying."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import (
    Cards,
    Effect,
    Name,
    Node,
    Place,
    Players,
    Rule,
    Trait,
    Value,
)
from rules.marvel_champions.tree.piles.moves import Facing, fetched_by_title
from rules.marvel_champions.tree.saying import TERMS

TERMS["you have not talked this phase"] = Text(
    "you have not talked this phase", "你在本阶段没有说过话"
)


class Exhaust(Effect, frozen=True):
    SAYS = Text("exhaust {target}", "横置{target}")
    target: Cards


class Ready(Effect, frozen=True):
    SAYS = Text("ready {target}", "重整{target}")
    target: Cards


class AlongWith(Node, frozen=True):
    """Only while an "Attach to" is being read: what is done besides attaching."""

    SAYS = Text("and {effect}", "并{effect}")
    effect: Effect


class AttachesTo(Rule, frozen=True):
    """Where a card goes as it enters play."""

    SAYS = Text(
        "attach to {host}[ and {then}][. If you cannot, {otherwise}]",
        "附加于{host}[，并{then}][。若不能，{otherwise}]",
    )
    host: Cards
    then: Effect | None = None
    otherwise: Effect | None = None


class MostPerHost(Rule, frozen=True):
    """It counts copies of this card, unless it says what else."""

    SAYS = Text("max {n} [{like} ]per {host}", "每个{host}最多{n}张[{like}]")
    n: int
    host: str
    like: Cards | None = None


class Attach(Effect, frozen=True):
    SAYS = Text(
        "attach {target}[ {facing}] to {host}[ (to a maximum of {most})]",
        "将{target}[{facing}]附加于{host}[（最多{most}张）]",
    )
    target: Cards
    host: Cards
    facing: Facing = ""
    most: int = 0

    FETCHES = property(fetched_by_title)
    GENERAL: ClassVar = True  # with no heading, it is an `AttachesTo`


class PutIntoPlay(Effect, frozen=True):
    """A face-down card with a `trait` is a minion that has nothing else of its own."""

    SAYS = Text(
        "put {target} into play[ from {origin}][{facedown} facedown][{exhausted} exhausted]"
        "[{engaged} engaged with {player}][{controlled} under the control of {player}]"
        "[{by_owner} under its owner's control]"
        "[ attached to {host}][ as a {trait} minion][, {side} side faceup]"
        "[{bearing} with this card attached to it]",
        "将{target}[从{origin}][{facedown}背面朝上][{exhausted}横置][作为{trait}从者]放置进场"
        "[{engaged}，与{player}交战][{controlled}，由{player}控制]"
        "[{by_owner}，由其拥有者控制][，附加于{host}][，{side}面朝上]"
        "[{bearing}，并将此牌附加于其上]",
    )
    FETCHES: ClassVar = ("target",)
    target: Cards
    origin: Place | None = None
    facedown: bool = False
    exhausted: bool = False
    engaged: bool = False
    controlled: bool = False
    player: Players | None = None
    host: Cards | None = None
    trait: Trait | None = None
    side: Trait | Name | None = None
    by_owner: bool = False  # as it would be anyway
    bearing: bool = False  # the card whose text this is


class TakeControl(Effect, frozen=True):
    SAYS = Text(
        "[detach it from {host} and ]take control of {target}",
        "[从{host}上取下并]获得{target}的控制权",
    )
    target: Cards
    host: Cards | None = None


class GainsControl(Rule, frozen=True):
    SAYS = Text("{player} gains control of {target}", "{player}获得{target}的控制权")
    player: Players
    target: Cards


class TurnsOnController(Effect, frozen=True):
    SAYS = Text("attached ally engages its controller", "所附属的盟友与其控制者交战")
    GENERAL: ClassVar = -1  # by then the ally is a minion, and has no controller


class StaysEngaged(Rule, frozen=True):
    SAYS = Text("this card engages {player}", "此牌与{player}交战")
    GENERAL: ClassVar = -1  # with no heading, it is not done just once
    player: Players


class NeverADouble(Rule, frozen=True):
    SAYS = Text("the unique rule does not apply to this card", "独有规则不适用于此牌")


class IfPlayerSays(Effect, frozen=True):
    """Its condition is about the real world, which only the player knows."""

    SAYS = Text("if {claim}, {effect}", "若{claim}，{effect}")
    claim: str
    effect: Effect


class EntersWithCounters(Rule, frozen=True):
    SAYS = Text(
        "this card enters play with {amount} {name} counters on it",
        "此牌进场时带有{amount}个{name}指示物",
    )
    amount: Value
    name: str


class EntersPlayArea(Rule, frozen=True):
    SAYS = Text("this card enters play in your play area", "此牌进场时置于你的游戏区域")


class EntersExhausted(Rule, frozen=True):
    SAYS = Text("{target} enters play exhausted", "{target}以横置状态进场")
    target: Cards


class ChangesAllyLimit(Rule, frozen=True):
    SAYS = Text(
        "[{increase}increase][{reduce}reduce] your ally limit by {n}",
        "你的盟友上限[{increase}增加][{reduce}减少]{n}",
    )
    n: int
    increase: bool = False
    reduce: bool = False


class BeyondAllyLimit(Rule, frozen=True):
    SAYS = Text("{target} does not count against your ally limit", "{target}不计入盟友上限")
    target: Cards


class BeyondSchemeLimit(Rule, frozen=True):
    SAYS = Text(
        "this scheme does not count against the player side scheme limit",
        "此密谋不计入玩家支线密谋的数量上限",
    )


class AllowsMoreRestricted(Rule, frozen=True):
    SAYS = Text(
        "you can control {n} additional [{trait} ]upgrade that has the restricted keyword",
        "你可以额外控制{n}张带受限关键词的[{trait}]升级",
    )
    n: int
    trait: Trait | None = None


class CountsAsRestricted(Rule, frozen=True):
    SAYS = Text("counts as {n} restricted cards", "视为{n}张受限牌")
    n: int
