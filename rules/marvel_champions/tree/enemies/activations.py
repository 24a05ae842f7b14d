"""Enemies attacking and scheming, and the steps of the villain phase."""

from typing import ClassVar, Final, Literal

from rules.core.wording import Text
from rules.marvel_champions.tree.base import Cards, Condition, Effect, Event, Players, Value
from rules.marvel_champions.tree.nouns.filters import Filter
from rules.marvel_champions.tree.saying import filled

ActivationKind = Literal["activation", "attack", "scheme"]

KIND_NAMES: Final = {
    "activation": Text("activation", "行动"),
    "attack": Text("attack", "攻击"),
    "scheme": Text("scheme", "密谋"),
}
ACTIVATES: Final = {
    "activation": Text("{enemy} activates[ against {against}]", "{enemy}[对{against}]行动"),
    "attack": Text("{enemy} attacks[ {against}]", "{enemy}攻击[{against}]"),
    "scheme": Text("{enemy} schemes[ against {against}]", "{enemy}[对{against}]进行密谋"),
}
INITIATES: Final = Text(
    "{source} initiates a[{a}n] {name}[ against {against}]", "{source}[对{against}]发起{name}"
)
WOULD_BEGIN: Final = Text(
    "{source} would {verb}[ against {against}]", "{source}即将[对{against}]进行{name}"
)
ENGAGED: Final = {
    "player": Text("the player it is engaged with", "与其交战的玩家"),
    "hero": Text("the hero it is engaged with", "与其交战的英雄"),
}


class Undergoing(Event, frozen=True):
    """An event that is said in the passive, with `{be}` in its template."""

    @property
    def be(self) -> str:
        return "would be" if self.would else "is"


class Activate(Effect, frozen=True):
    SAYS = Text(
        "{does}[{again} again][ with +{bonus} {power}][ ({riders})]",
        "[{again}再次：]{does}[，{power}+{bonus}][（{riders}）]",
    )
    target: Cards
    kind: ActivationKind = "activation"
    against: Cards | None = None
    engaged: Literal["", "player", "hero"] = ""  # each goes for the one that it is engaged with
    bonus: Value | None = None
    again: bool = False
    riders: tuple[Effect, ...] = ()  # later sentences that change the activation as it begins
    asked_for: bool = False  # the engine's note that it has looked for an absent villain once

    def say(self) -> Text:
        against = self.against or ENGAGED.get(self.engaged)
        does = filled(ACTIVATES[self.kind], self, enemy=self.target, against=against)
        power = Text("ATK", "攻击值") if self.kind == "attack" else Text("SCH", "密谋值")
        return filled(self.SAYS, self, does=does, power=power)


class AttackAnotherEnemy(Effect, frozen=True):
    SAYS = Text("{attacker} attacks {target}", "{attacker}攻击{target}")
    attacker: Cards
    target: Cards


class StrikeWithAttack(Effect, frozen=True):
    """What the attack of one enemy on another does. No text reads so."""

    SAYS = Text("deal damage equal to its ATK", "造成等同于其攻击值的伤害")


class ExtendAttack(Effect, frozen=True):
    SAYS = Text(
        "also resolve {enemy}'s attack against {target}", "{enemy}的这次攻击也对{target}结算"
    )
    enemy: Cards
    target: Cards


class RedirectScheming(Effect, frozen=True):
    SAYS = Text(
        "place that threat on {target} instead of the main scheme",
        "将这些威胁放置在{target}上，而非主线密谋上",
    )
    target: Cards


class DivertThreat(Effect, frozen=True):
    SAYS = Text(
        "place {amount} threat from that activation on {target} instead of on the main scheme",
        "将该次行动中的{amount}点威胁放置在{target}上，而非主线密谋上",
    )
    amount: Value
    target: Cards


class ReverseScheming(Effect, frozen=True):
    SAYS = Text(
        "this activation removes threat instead of placing it", "本次行动改为移除威胁，而非放置威胁"
    )


class CancelActivation(Effect, frozen=True):
    SAYS = Text(
        "cancel that {name}[, so that {enemy} does not activate]", "取消[{enemy}的]该次{name}"
    )
    kind: ActivationKind = "activation"
    enemy: Cards | None = None

    def say(self) -> Text:
        return filled(self.SAYS, self, name=KIND_NAMES[self.kind])


class Activates(Event, frozen=True):
    SAYS = Text(
        "{does}[{undefended}, undefended][ during step {step} of the villain phase]",
        "[在反派阶段第{step}步中]{does}[{undefended}且未被防御]",
    )
    source: Cards | None = None
    kind: ActivationKind = "activation"
    against: Cards | None = None
    initiates: bool = False
    undefended: bool = False
    step: int = 0

    def say(self) -> Text:
        does = filled(ACTIVATES[self.kind], self, enemy=self.source)
        if self.would or self.initiates:
            says = INITIATES if self.initiates else WOULD_BEGIN
            verb = "activate" if self.kind == "activation" else self.kind
            does = filled(
                says, self, name=KIND_NAMES[self.kind], a=self.kind != "scheme", verb=verb
            )
        return filled(self.SAYS, self, does=does)


class IsActivating(Condition, frozen=True):
    """With no enemy named: "if this activation is an attack"."""

    SAYS = Text(
        "this activation[ by {enemy}] is a[{an}n][{undefended} undefended] {name}",
        "[{enemy}的]本次行动是[{undefended}未被防御的]{name}",
    )
    enemy: Cards | None = None
    kind: ActivationKind = "activation"
    undefended: bool = False

    def say(self) -> Text:
        return filled(self.SAYS, self, name=KIND_NAMES[self.kind], an=self.kind != "scheme")


class NoneActivated(Condition, frozen=True):
    SAYS = Text("no {name} was made[ by {enemy}] this way", "[{enemy}]未以此方式进行{name}")
    enemy: Cards | None = None
    kind: ActivationKind = "activation"

    def say(self) -> Text:
        return filled(self.SAYS, self, name=KIND_NAMES[self.kind])


class ActivationCancelled(Condition, frozen=True):
    SAYS = Text("{enemy}'s activation was cancelled this way", "{enemy}的行动以此方式被取消")
    BINDS: ClassVar = True
    enemy: Cards


class PlayersSpared(Players, frozen=True):
    SAYS = Text("each player who {was} this way", "每位以此方式{was}的玩家")
    plural: ClassVar = True
    what: Literal["attacked", "engaged", "dealt"]

    def say(self) -> Text:
        was = {
            "attacked": Text("was not attacked", "未受攻击"),
            "engaged": Text("did not engage a minion", "未与从者交战"),
            "dealt": Text("was not dealt at least 1 facedown encounter card", "未被发遭遇牌"),
        }
        return filled(self.SAYS, self, was=was[self.what])


class ActivatingEnemy(Cards, frozen=True):
    SAYS = Text("the activating enemy", "正在行动的敌人")
    KINDS: ClassVar = ("enemy",)


class Attacker(Cards, frozen=True):
    SAYS = Text("the attacker", "攻击者")
    KINDS: ClassVar = ("character",)


class Attacking(Filter, frozen=True):
    SAYS = Text("attacking", "正在攻击的")


class TakesStep(Event, frozen=True):
    SAYS = Text("step {number} of the villain phase is resolved", "结算反派阶段的第{number}步")
    number: int


class Escalates(Event, frozen=True):
    SAYS = Text(
        "threat is placed here during step 1 of the villain phase", "在反派阶段的第1步于此放置威胁"
    )
