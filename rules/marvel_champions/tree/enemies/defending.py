"""Defending against an enemy's attack."""

from typing import ClassVar

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Players, Rule
from rules.marvel_champions.tree.enemies.activations import Activate, Activates


class Defends(Event, frozen=True):
    SAYS = Text(
        "{source} defends against an attack[ from {enemy}]"
        "[{unharmed} and takes no damage][{survives} and is not defeated]",
        "{source}防御[{enemy}的]攻击[{unharmed}且未受到伤害][{survives}且未被击败]",
    )
    source: Cards | None = None
    enemy: Cards | None = None
    unharmed: bool = False
    survives: bool = False


class MakesDefender(Event, frozen=True):
    SAYS = Text("{card} makes {defender} the defender of an attack", "{card}使{defender}成为防御者")
    defender: Cards
    card: Cards  # last, as it is what a pronoun then means


class IsDefending(Condition, frozen=True):
    SAYS = Text("{defender} is defending[ against {enemy}]", "{defender}正在防御[{enemy}的攻击]")
    defender: Cards
    enemy: Cards | None = None


class WasDefended(Condition, frozen=True):
    """Of the attack that the same ability has caused, or answers."""

    SAYS = Text("in this attack {how}", "本次攻击中{how}")
    NEEDS: ClassVar = (Activate, Activates)
    how: Defends


class Defender(Cards, frozen=True):
    SAYS = Text("the defending character", "进行防御的角色")
    KINDS: ClassVar = ("character",)


class MakeDefender(Effect, frozen=True):
    SAYS = Text(
        "declare {target} the defender for this attack, without exhausting it",
        "宣告{target}为本次攻击的防御者，且无需因此横置",
    )
    target: Cards


class MustDefend(Rule, frozen=True):
    SAYS = Text(
        "{player} must defend against {enemy}'s attacks with {defender}, if able",
        "如果可以，{player}必须用{defender}防御{enemy}的攻击",
    )
    player: Players
    enemy: Cards
    defender: Cards


class DefendsReady(Rule, frozen=True):
    SAYS = Text("{target} does not exhaust to defend", "{target}防御时无需横置")
    target: Cards
