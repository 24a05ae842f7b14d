"""Instructions that alter an attack, a thwart, damage or threat that is under way."""

from typing import ClassVar, Literal

from rules.core.wording import Text, same
from rules.marvel_champions.tree.base import Cards, Effect, Value
from rules.marvel_champions.tree.harm.effects import ONE, STATS, Token, obstacles_said
from rules.marvel_champions.tree.saying import TERMS, filled

AttackKeyword = Literal["overkill", "piercing", "ranged"]
Obstacle = Literal["guard", "patrol", "crisis", "retaliate", "tough"]

TERMS.update(
    overkill=Text("overkill", "过量"),
    piercing=Text("piercing", "穿透"),
    ranged=Text("ranged", "远程"),
)


class Alteration(Effect, frozen=True):
    """Of "this attack" or "this thwart". It also alters the sentences before it."""

    ORDERLESS: ClassVar = True


class GiveAttack(Alteration, frozen=True):
    SAYS = Text("this attack gains {keywords}", "此次攻击获得{keywords}")
    keywords: tuple[AttackKeyword, ...]


class MakeIndirect(Alteration, frozen=True):
    SAYS = Text("this attack deals indirect damage", "此次攻击造成间接伤害")


class IgnoreObstacles(Alteration, frozen=True):
    SAYS = Text("this {deed} ignores {obstacles}", "此次{deed}无视{obstacles}")
    deed: Literal["attack", "thwart", "damage"]
    obstacles: tuple[Obstacle, ...]

    def say(self) -> Text:
        return filled(self.SAYS, self, obstacles=obstacles_said(self.obstacles))


class AddToAttack(Alteration, frozen=True):
    SAYS = Text(
        "this attack deals {amount} additional damage[ to {to}]",
        "此次攻击[对{to}]额外造成{amount}点伤害",
    )
    UNCHOSEN: ClassVar = ("to",)
    amount: Value
    to: Cards | None = None


class SoftenAttack(Alteration, frozen=True):
    SAYS = Text(
        "reduce the amount of damage this attack deals by {amount}",
        "此次攻击造成的伤害减少{amount}点",
    )
    amount: Value


class AddToThwart(Alteration, frozen=True):
    SAYS = Text("this thwart removes {amount} additional threat", "此次化解额外移除{amount}点威胁")
    amount: Value


class Alterations(Alteration, frozen=True):
    SAYS = same("{each}")
    each: tuple[Alteration, ...]


class AddToPower(Effect, frozen=True):
    SAYS = Text(
        "[{who} ]get +{amount} to that power for this use", "[{who}]此次使用该能力时+{amount}"
    )
    UNCHOSEN: ClassVar = ("who",)
    who: Cards | None = None
    amount: Value = ONE

    def say(self) -> Text:
        if not isinstance(self.amount, MatchingPower):
            return super().say()
        says = Text(
            "add {amount} to {who}'s power for this use", "此次将{amount}加到{who}的能力值上"
        )
        return filled(says, self)


class AddToEvent(Effect, frozen=True):
    SAYS = Text(
        "increase the amount of {what} that {event} deals or removes by {amount}",
        "{event}造成或移除的{what}增加{amount}点",
    )
    what: Token
    event: Cards
    amount: Value


class IncreaseDamage(Effect, frozen=True):
    SAYS = Text("increase that damage by {amount}", "该伤害增加{amount}点")
    amount: Value


class Prevent(Effect, frozen=True):
    SAYS = Text(
        "prevent {amount} of that {what}[{attack} from this attack]",
        "防止[{attack}此次攻击的]{what}：{amount}",
    )
    amount: Value
    what: Token
    attack: bool = False


class MatchingPower(Value, frozen=True):
    """The stat that the power under way uses."""

    SAYS = Text("the matching power of {cards}", "{cards}的对应能力值")
    cards: Cards


class UseOtherPower(Effect, frozen=True):
    SAYS = Text(
        "[{who} ]use {power} instead of {usual} for this attack or thwart",
        "[{who}]此次以{power}代替{usual}",
    )
    UNCHOSEN: ClassVar = ("who",)
    power: Literal["attack", "thwart"]
    usual: Literal["attack", "thwart", "defense"]
    who: Cards | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, power=STATS[self.power], usual=STATS[self.usual])


class DivertAttack(Effect, frozen=True):
    """A scheme loses threat in place of taking damage."""

    SAYS = Text(
        "damage from that attack is dealt to, or removes threat from, {onto} instead",
        "此次攻击改为对{onto}造成伤害或移除等量威胁",
    )
    onto: Cards


class LessenScheming(Effect, frozen=True):
    SAYS = Text(
        "reduce the amount of threat placed on the scheme by {amount}", "放置的威胁减少{amount}点"
    )
    amount: Value


class WidenAttack(Effect, frozen=True):
    """A basic attack deals its damage to each of them as well."""

    SAYS = Text("this attack is also made against {target}", "此次攻击同时针对{target}")
    target: Cards


class ChangeTarget(Effect, frozen=True):
    SAYS = Text("change the target of this attack to {onto}", "将此次攻击的目标改为{onto}")
    onto: Cards


class SpoilRecovery(Effect, frozen=True):
    SAYS = Text("this recovery heals no damage", "此次恢复不治疗伤害")


class DefenseUsed(Value, frozen=True):
    SAYS = Text("your DEF for that attack", "你在此次攻击中的防御值")


class AttackStrength(Value, frozen=True):
    """With boost icons, and before DEF."""

    SAYS = Text("the total ATK of that attack", "此次攻击的总攻击值")


class DamageAdded(Value, frozen=True):
    SAYS = Text("the damage that {by} added to this event", "{by}为此事件增加的伤害")
    by: Cards
