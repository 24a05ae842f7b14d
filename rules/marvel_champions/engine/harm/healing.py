"""Healing damage."""

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden, stat
from rules.marvel_champions.engine.handlers import (
    affects,
    can_happen,
    carries_out,
    happens,
    is_possible,
)
from rules.marvel_champions.engine.harm.amounts import out_of
from rules.marvel_champions.engine.harm.characters import aimed_at
from rules.marvel_champions.engine.occurrences.harm import Healing, Resetting
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.harm.effects import Heal, SetHitPoints

HEALS = Text("{card} heals {n} damage.", "{card}治疗{n}点伤害。")
IS_SET = Text("{card} now has {n} hit points.", "{card}的生命值变为{n}。")


@can_happen(Healing)
def can_heal(board: Board, it: Healing) -> bool:
    return it.amount > 0 and board.pieces[it.target].damage > 0 and not forbidden(board, it)


@happens(Healing)
def be_healed(board: Board, it: Healing) -> None:
    piece = board.pieces[it.target]
    it.short, it.amount = it.amount > piece.damage, min(it.amount, piece.damage)
    piece.damage -= it.amount
    board.say(HEALS, card=piece, n=it.amount)


@affects(Heal)
def may_heal(scene: Scene, effect: object, piece: Piece) -> bool:
    it = Healing(seat=scene.actor, source=scene.doer.id, target=piece.id, amount=1)
    it.card = scene.card.id
    return can_heal(scene.board, it)


@is_possible(Heal)
def can_be_healed(scene: Scene, effect: Heal, in_full: bool) -> bool:
    if effect.target and not in_full:
        return True  # its targets have been weighed
    return any(
        may_heal(scene, effect, piece)
        and (not in_full or piece.damage >= out_of(scene, effect.amount, piece.damage))
        for piece in aimed_at(scene, effect.target)
    )


@carries_out(Heal)
def heal(scene: Scene, effect: Heal) -> None:
    for piece in aimed_at(scene, effect.target):
        scene.cause(Healing(target=piece.id, amount=out_of(scene, effect.amount, piece.damage)))


@carries_out(SetHitPoints)
def set_hit_points(scene: Scene, effect: SetHitPoints) -> None:
    for piece in scene.cards(effect.target):
        most = stat(scene.board, piece, "health")
        n = min(most, scene.number(effect.amount)) if effect.amount else most
        scene.cause(Resetting(target=piece.id, amount=n))


@happens(Resetting)
def be_reset(board: Board, it: Resetting) -> None:
    piece = board.pieces[it.target]
    piece.damage = max(0, stat(board, piece, "health") - it.amount)
    board.say(IS_SET, card=piece, n=it.amount)
