"""Preventing, increasing and otherwise altering what is under way."""

from typing import Final

from rules.core.wording import Text
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import stat, strength_of
from rules.marvel_champions.engine.handlers import carries_out, counts, is_possible, supports
from rules.marvel_champions.engine.harm.amounts import ANY_AMOUNT, out_of, prevented
from rules.marvel_champions.engine.harm.looking_back import alters, is_altered
from rules.marvel_champions.engine.harm.obstacles import DEEDS, deed_of, gain
from rules.marvel_champions.engine.harm.powers import power_used
from rules.marvel_champions.engine.occurrences.enemies import Defending, EnemyAttack, Scheming
from rules.marvel_champions.engine.occurrences.harm import (
    Attack,
    Damage,
    Deed,
    Recovery,
    ThreatPlacing,
    Thwarting,
)
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.records import Lasting, Occurrence, Use
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Event
from rules.marvel_champions.tree.enemies.activations import Activate
from rules.marvel_champions.tree.harm import changes as c
from rules.marvel_champions.tree.harm.effects import DealDamage, Perform
from rules.marvel_champions.tree.harm.rules import EventBonus
from rules.marvel_champions.tree.playing.plays import Play
from rules.marvel_champions.tree.script import Ability

BRINGS_ONE_ABOUT: Final = (Activate, DealDamage, Perform, Play, Event)
PREVENTED: Final = {
    "damage": Text("prevents {n} damage.", "防止了{n}点伤害。"),
    "threat": Text("prevents {n} threat.", "防止了{n}点威胁。"),
}
WARDED = Text("prevents all damage from this attack.", "防止此次攻击的全部伤害。")
WARDED_SOME = Text("prevents {n} damage from this attack.", "防止此次攻击的{n}点伤害。")


def this_deed(scene: Scene, kind: type[Deed]) -> Deed | None:
    """ "This attack": one that the ability makes or has brought about, or else one under way."""
    caused = (scene.board.occurrences.get(number) for number in reversed(scene.use.caused))
    own = deed_of(scene, kind) or next((it for it in caused if isinstance(it, kind)), None)
    if own:
        return own
    return deed_met(scene, kind)


def deed_met(scene: Scene, kind: type[Deed]) -> Deed | None:
    """ "That attack", which the ability answers, even if it is an attack itself."""
    board, trigger = scene.board, scene.trigger
    if isinstance(trigger, Damage | Defending) and kind is not Thwarting:
        number = getattr(trigger, "after", NOBODY) if trigger.attack == NOBODY else trigger.attack
        trigger = board.occurrences.get(number)
        return trigger if isinstance(trigger, kind) else None
    own = deed_of(scene, kind)
    found = (trigger, *(board.occurrences[number] for number in reversed(board.under_way)))
    return next((it for it in found if isinstance(it, kind) and it is not own), None)


@supports(Ability)
def has_something_to_alter(ability: Ability, kind: str) -> bool:
    """ "This attack" means nothing in an ability that neither makes one nor comes during one."""
    adds = alters(ability.effect) and not is_altered(ability.effect)
    if adds and ability.labels and ability.cost and is_altered(ability.cost):
        return False  # the cost would be paid before the attack or thwart begins
    if ability.timing not in ("action", "revealed", "setup") or ability.labels:
        return True
    nodes = list(ability.walk())
    refers_to_one = any(isinstance(node, c.Alteration | c.Prevent | c.AddToPower) for node in nodes)
    return not refers_to_one or any(isinstance(node, BRINGS_ONE_ABOUT) for node in nodes)


def words_of(effect: c.Alteration) -> tuple[str, ...]:
    if isinstance(effect, c.GiveAttack):
        return effect.keywords
    if isinstance(effect, c.IgnoreObstacles):
        return effect.obstacles
    return ("indirect",) if isinstance(effect, c.MakeIndirect) else ()


@carries_out(c.GiveAttack, c.MakeIndirect, c.IgnoreObstacles)
def give_words(scene: Scene, effect: c.Alteration) -> None:
    named = getattr(effect, "deed", "attack")
    if named != "damage" and (deed := this_deed(scene, DEEDS[named])):
        deed.keywords += words_of(effect)
    else:
        gain(scene, words_of(effect))


@carries_out(c.AddToAttack, c.AddToThwart)
def add_to_deed(scene: Scene, effect: c.AddToAttack | c.AddToThwart) -> None:
    n, trigger = scene.number(effect.amount), scene.trigger
    deed = this_deed(scene, Attack if isinstance(effect, c.AddToAttack) else Thwarting)
    if (
        isinstance(trigger, Damage)
        and trigger.stage != "after"
        and deed
        and deed.id == trigger.attack
    ):
        trigger.amount += n
    elif deed and isinstance(effect, c.AddToAttack) and effect.to and not deed.basic:
        deed.extras += tuple((piece.id, n) for piece in scene.cards(effect.to))
    elif deed:
        deed.amount += n
        deed.additional += n


@carries_out(c.SoftenAttack)
def soften_attack(scene: Scene, effect: c.SoftenAttack) -> None:
    if attack := deed_met(scene, Attack):
        attack.amount -= scene.number(effect.amount)


@carries_out(c.Alterations)
def alter(scene: Scene, effect: c.Alterations) -> None:
    scene.do(*effect.each)


def _power_in_use(scene: Scene) -> Deed | Defending | None:
    return scene.trigger if isinstance(scene.trigger, Deed | Defending) else scene.this(Deed)


@carries_out(c.AddToPower)
def add_to_power(scene: Scene, effect: c.AddToPower) -> None:
    if it := _power_in_use(scene):
        it.amount += scene.number(effect.amount)


@counts(c.MatchingPower)
def matching_power(scene: Scene, value: c.MatchingPower) -> int:
    it = _power_in_use(scene)
    power = power_used(scene.board, it) if isinstance(it, Deed) else "defense"
    return sum(stat(scene.board, piece, power) for piece in scene.cards(value.cards))


@carries_out(c.UseOtherPower)
def use_other_power(scene: Scene, effect: c.UseOtherPower) -> None:
    board, it = scene.board, _power_in_use(scene)
    if isinstance(it, Deed):
        it.power = effect.power
    elif it and it.basic:
        piece = board.pieces[it.source]
        it.amount += stat(board, piece, effect.power) - stat(board, piece, effect.usual)


@carries_out(c.DivertAttack)
def divert_attack(scene: Scene, effect: c.DivertAttack) -> None:
    if attack := deed_met(scene, Attack):
        attack.diverted = scene.cards(effect.onto)[0].id


@carries_out(c.ChangeTarget)
def change_target(scene: Scene, effect: c.ChangeTarget) -> None:
    attack, piece = this_deed(scene, Attack), scene.cards(effect.onto)[0]
    if isinstance(attack, EnemyAttack):
        attack.target, attack.seat = piece.id, attack.seat if piece.seat == NOBODY else piece.seat
    elif attack:
        attack.diverted = piece.id


@carries_out(c.SpoilRecovery)
def spoil_recovery(scene: Scene, effect: c.SpoilRecovery) -> None:
    if recovery := scene.this(Recovery):
        recovery.amount = -ANY_AMOUNT


@counts(c.DefenseUsed)
def defense_used(scene: Scene, value: c.DefenseUsed) -> int:
    board, attack = scene.board, scene.this(EnemyAttack)
    if attack and attack.defense_met is not None:
        return attack.defense_met
    added = attack.added_defense if attack else 0
    return stat(board, board.identity(scene.seat), "defense", added)


@counts(c.AttackStrength)
def attack_strength(scene: Scene, value: c.AttackStrength) -> int:
    board, attack = scene.board, deed_met(scene, Attack)
    return strength_of(board, attack, "attack") if attack else 0


@counts(c.DamageAdded)
def damage_added(scene: Scene, value: c.DamageAdded) -> int:
    return sum(
        rule.amount
        for giver, rule in in_force(scene.board, EventBonus)
        if (rule.card, rule.what) == (scene.card.id, "damage")
        and scene.fits(value.by, giver.card.id)
    )


@carries_out(c.WidenAttack)
def widen_attack(scene: Scene, effect: c.WidenAttack) -> None:
    if attack := this_deed(scene, Attack):
        attack.others += tuple(p.id for p in scene.cards(effect.target) if p.id != attack.target)


@carries_out(c.LessenScheming)
def lessen_scheming(scene: Scene, effect: c.LessenScheming) -> None:
    if scheming := scene.this(Scheming):
        scheming.amount -= scene.number(effect.amount)


@carries_out(c.AddToEvent)
def add_to_event(scene: Scene, effect: c.AddToEvent) -> None:
    playing, n = scene.this(Playing), scene.number(effect.amount)
    for piece in scene.cards(effect.event) if playing else ():
        rule, use = EventBonus(piece.id, effect.what, n), Use(seat=scene.seat, card=scene.card.id)
        during = playing.id if playing else NOBODY
        scene.board.make_lasting(Lasting(rule=rule, use=use, actor=scene.actor, during=during))


@carries_out(c.IncreaseDamage)
def increase_damage(scene: Scene, effect: c.IncreaseDamage) -> None:
    if it := scene.this(Damage):
        it.amount += scene.number(effect.amount)


def _preventable(scene: Scene, effect: c.Prevent) -> Occurrence | None:
    if effect.what == "threat":
        return scene.this(ThreatPlacing)
    if isinstance(scene.trigger, Damage):
        return scene.trigger
    return deed_met(scene, Attack) if effect.attack else scene.this(Damage)


@is_possible(c.Prevent)
def can_prevent(scene: Scene, effect: c.Prevent, in_full: bool) -> bool:
    it = _preventable(scene, effect)
    return it.suffered > 0 if isinstance(it, Damage) else it is not None


@carries_out(c.Prevent)
def prevent(scene: Scene, effect: c.Prevent) -> None:
    it = _preventable(scene, effect)
    if it is None:
        scene.fall_short()
        return
    due = (
        it.suffered if isinstance(it, Damage) else ANY_AMOUNT if isinstance(it, Deed) else it.amount
    )
    n = min(due, out_of(scene, effect.amount, due))
    if isinstance(it, Damage | Deed):
        it.prevented += n
    else:
        it.amount -= n
    if isinstance(it, Deed):
        scene.say(WARDED if n == ANY_AMOUNT else WARDED_SOME, n=n)
    else:
        scene.note("prevented", prevented(scene) + n)
        scene.say(PREVENTED[effect.what], n=n)
