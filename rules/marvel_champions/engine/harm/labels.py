"""Abilities that are attacks, thwarts or defenses."""

from copy import copy
from functools import lru_cache

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.enemies.defending import defend_by_ability
from rules.marvel_champions.engine.handlers import can_happen, carries_out, happens, is_possible
from rules.marvel_champions.engine.harm.looking_back import as_a_whole, clears_the_way
from rules.marvel_champions.engine.harm.obstacles import DEEDS, gain, gained
from rules.marvel_champions.engine.harm.powers import use_basic
from rules.marvel_champions.engine.harm.statuses import STOPPED_BY, has_status, stopped_by_status
from rules.marvel_champions.engine.harm.striking import Retaliation
from rules.marvel_champions.engine.nouns.choosing import can_do
from rules.marvel_champions.engine.occurrences.harm import Attack, Deed, Thwarting
from rules.marvel_champions.engine.scene import Do, Scene
from rules.marvel_champions.tree.base import Effect
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.harm.changes import GiveAttack, IgnoreObstacles
from rules.marvel_champions.tree.harm.effects import Perform, SeparateAttacks
from rules.marvel_champions.tree.logic.flow import If, Sentences
from rules.marvel_champions.tree.playing.resources import PaidWith
from rules.marvel_champions.tree.script import Label


def can_perform(scene: Scene, labels: tuple[Label, ...], effect: Effect) -> bool:
    """An ability that a status would replace needs no target."""
    if not labels:
        return can_do(scene, effect)
    board, doer, deeds = scene.board, scene.doer, [label for label in labels if label in DEEDS]
    for label in deeds:
        if forbidden(board, DEEDS[label](seat=scene.seat, source=doer.id, card=scene.card.id)):
            return False
    if any(has_status(board, doer, STOPPED_BY[label]) for label in deeds):
        return True
    labelled = Scene(board, copy(scene.use), scene.actor)
    labelled.use.labels = labels
    _gain_in_advance(labelled, effect)
    for sentence in _ignoring(effect):
        if can_do(labelled, sentence):
            ignoring = nodes_in(sentence, IgnoreObstacles)
            gain(labelled, tuple(word for node in ignoring for word in node.obstacles))
    return can_do(labelled, effect)


@lru_cache(maxsize=1024)
def _ignoring(effect: Effect) -> list[Effect]:
    return list(filter(clears_the_way, effect.effects)) if isinstance(effect, Sentences) else []


def _gain_in_advance(scene: Scene, effect: Effect) -> None:
    """Keywords that are sure from the start count for choosing targets, and for interrupts."""
    for sentence in effect.effects if isinstance(effect, Sentences) else ():
        is_paid = isinstance(sentence, If) and isinstance(sentence.condition, PaidWith)
        if isinstance(sentence, GiveAttack):
            gain(scene, sentence.keywords)
        elif isinstance(sentence, If) and is_paid and scene.holds(sentence.condition):
            _gain_in_advance(scene, Sentences((sentence.effect,)))


def perform(scene: Scene, labels: tuple[Label, ...], effect: Effect) -> None:
    """Carry out an ability's effect, once its cost is paid."""
    if deeds := tuple(filter(DEEDS.__contains__, labels)):
        if any([stopped_by_status(scene.board, scene.doer, label) for label in deeds]):  # noqa: C419
            scene.fall_short()
            return
        _gain_in_advance(scene, effect)
    if "defense" in labels:
        defend_by_ability(scene.board, scene.seat)
    _begin(scene, deeds, as_a_whole(effect))


def _begin(scene: Scene, deeds: tuple[Label, ...], effect: Effect) -> None:
    if not deeds:
        scene.do(effect)
        return
    inner = Perform(deeds[1:], effect) if deeds[1:] else effect
    scene.cause(DEEDS[deeds[0]](effect=inner, keywords=gained(scene)))


@is_possible(Perform)
def can_be_performed(scene: Scene, effect: Perform, in_full: bool) -> bool:
    return can_perform(scene, effect.labels, effect.effect)


@carries_out(Perform)
def perform_apart(scene: Scene, effect: Perform) -> None:
    perform(scene, effect.labels, effect.effect)


@is_possible(SeparateAttacks)
def can_attack_at_all(scene: Scene, effect: SeparateAttacks, in_full: bool) -> bool:
    return any(can_do(scene, each) for each in effect.each)


@carries_out(SeparateAttacks)
def attack_separately(scene: Scene, effect: SeparateAttacks) -> None:
    scene.do(*effect.each)


@can_happen(Attack, Thwarting)
def can_go_on(board: Board, it: Deed) -> bool:
    return not it.basic or board.is_in_play(board.pieces[it.source])


@happens(Attack, Thwarting)
def be_made(board: Board, it: Deed) -> None:
    if it.effect:
        board.then(Do(it.seat, it.use, it.effect))
    else:
        use_basic(board, it)
    if isinstance(it, Attack):
        board.then(Retaliation(it.id))
