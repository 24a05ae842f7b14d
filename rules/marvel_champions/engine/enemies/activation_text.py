"""Text that makes enemies activate, or changes an activation."""

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine.constants.queries import strength_of
from rules.marvel_champions.engine.enemies.activations import activation
from rules.marvel_champions.engine.enemies.under_way import queue
from rules.marvel_champions.engine.handlers import (
    affects,
    carries_out,
    is_possible,
    supports,
)
from rules.marvel_champions.engine.harm.characters import ENEMIES, is_enemy, present_stage
from rules.marvel_champions.engine.harm.obstacles import gained
from rules.marvel_champions.engine.harm.statuses import stopped_by_status
from rules.marvel_champions.engine.harm.striking import strike
from rules.marvel_champions.engine.nouns.choosing import does_without
from rules.marvel_champions.engine.nouns.filters import FRIENDS
from rules.marvel_champions.engine.occurrences.enemies import (
    Activation,
    EnemyAttack,
    Scheming,
)
from rules.marvel_champions.engine.occurrences.harm import Attack
from rules.marvel_champions.engine.occurrences.scenarios import Vacancy
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Itself
from rules.marvel_champions.tree.enemies import activations as nodes
from rules.marvel_champions.tree.nouns.cards import Described, TheVillain
from rules.marvel_champions.tree.nouns.pronouns import Pronoun

TURNS_ON = Text("{card} attacks {target} instead.", "{card}改为攻击{target}。")
CANCELLED = Text("{card}'s activation is cancelled.", "{card}的行动被取消。")


def _aims(scene: Scene, effect: nodes.Activate, enemy: Piece) -> list[Piece]:
    """The characters against whom it activates, one after another."""
    board = scene.board
    if effect.against:
        return [piece for piece in scene.cards(effect.against) if piece.seat != NOBODY]
    seat = enemy.seat if effect.engaged else scene.actor
    if seat == NOBODY:
        return [] if effect.engaged else [board.identity(board.state.first)]
    return [board.identity(seat)] if effect.engaged != "hero" or board.is_hero(seat) else []


@supports(nodes.Activate)
def is_for_an_enemy(effect: nodes.Activate, kind: str) -> bool:
    return not isinstance(effect.target, Itself) or kind in ENEMIES


@affects(nodes.Activate)
def may_activate(scene: Scene, effect: nodes.Activate, piece: Piece) -> bool:
    board = scene.board
    if not board.is_in_play(piece := present_stage(board, piece)):
        return False
    if not (is_enemy(board, piece) or _turns_a_friend(effect)):
        return False
    return not effect.engaged or bool(_aims(scene, effect, piece))


def _turns_a_friend(effect: nodes.Activate) -> bool:
    """A hero or an ally attacks as an enemy would, but only where the text names its kind."""
    phrase = effect.target.otherwise if isinstance(effect.target, Pronoun) else effect.target
    is_named = isinstance(phrase, Described) and frozenset() < phrase.noun.kinds() <= FRIENDS
    return is_named and effect.kind == "attack"


@does_without(nodes.Activate)
def _awaits_villain(scene: Scene, effect: nodes.Activate) -> bool:
    """With no villain in play, the scenario may yet bring one in."""
    board = scene.board
    if board.pile("villain") or effect.asked_for or not board.state.scenario:
        return False
    return any(isinstance(node, TheVillain) for node in effect.target.walk())


@carries_out(nodes.Activate)
def make_activate(scene: Scene, effect: nodes.Activate) -> None:
    board = scene.board
    if _awaits_villain(scene, effect):
        board.cause(Vacancy(seat=scene.actor))
        scene.do(replace(effect, asked_for=True))
        return
    enemies = [present_stage(board, piece) for piece in scene.cards(effect.target)]
    for enemy in sorted(enemies, key=lambda each: each.zone != "villain"):  # minions go last
        for aim in _aims(scene, effect, enemy):
            if effect.kind == "attack" and _turns_aside(scene, enemy, aim):
                scene.do(*effect.riders)
                continue
            kind = "" if effect.kind == "activation" else effect.kind
            it = activation(board, enemy, aim.seat, kind)
            it.amount = scene.number(effect.bonus) if effect.bonus else 0
            it.riders = effect.riders
            if isinstance(it, EnemyAttack):
                it.target, it.keywords = aim.id, gained(scene)
            queue(board, scene.cause(it))


def _turns_aside(scene: Scene, enemy: Piece, aim: Piece) -> bool:
    """In "when it attacks, it attacks an ally", there is one attack, with another target."""
    it = scene.trigger
    if not (isinstance(it, EnemyAttack) and it.source == enemy.id and it.stage in it.WINDOWS):
        return False
    if it.target != aim.id:
        scene.board.say(TURNS_ON, card=enemy, target=aim)
    it.seat, it.target, it.cancelled = aim.seat, aim.id, False
    return True


@carries_out(nodes.AttackAnotherEnemy)
def attack_another_enemy(scene: Scene, effect: nodes.AttackAnotherEnemy) -> None:
    board, attacker = scene.board, scene.cards(effect.attacker)[0]
    if not board.is_in_play(attacker) or stopped_by_status(board, attacker, "attack"):
        scene.fall_short()
        return
    target = scene.cards(effect.target)[0].id
    scene.cause(Attack(source=attacker.id, target=target, effect=nodes.StrikeWithAttack()))


@carries_out(nodes.StrikeWithAttack)
def strike_with_attack(scene: Scene, effect: nodes.StrikeWithAttack) -> None:
    board = scene.board
    if it := board.innermost(Attack):
        strike(board, it, board.pieces[it.target], strength_of(board, it, "attack"))


@carries_out(nodes.ExtendAttack)
def extend_attack(scene: Scene, effect: nodes.ExtendAttack) -> None:
    it = scene.this(EnemyAttack)
    for piece in scene.cards(effect.target):
        if it and piece.id != it.target:
            further = EnemyAttack(
                source=it.source, seat=piece.seat, target=piece.id, extension=True
            )
            queue(scene.board, scene.cause(further))


@is_possible(nodes.RedirectScheming, nodes.ReverseScheming)
def is_scheming(scene: Scene, effect: object, in_full: bool) -> bool:
    return scene.this(Scheming) is not None


@carries_out(nodes.RedirectScheming)
def redirect_scheming(scene: Scene, effect: nodes.RedirectScheming) -> None:
    if it := scene.this(Scheming):
        it.target = scene.cards(effect.target)[0].id


@carries_out(nodes.DivertThreat)
def divert_threat(scene: Scene, effect: nodes.DivertThreat) -> None:
    if it := scene.this(Scheming):
        it.threat_onto += (scene.cards(effect.target)[0].id,) * scene.number(effect.amount)


@carries_out(nodes.ReverseScheming)
def reverse_scheming(scene: Scene, effect: nodes.ReverseScheming) -> None:
    if it := scene.this(Scheming):
        it.removes = True


@carries_out(nodes.CancelActivation)
def cancel_activation(scene: Scene, effect: nodes.CancelActivation) -> None:
    if it := scene.this(Activation):
        it.cancelled = True
        scene.board.say(CANCELLED, card=scene.board.pieces[it.source])
    else:
        scene.fall_short()
