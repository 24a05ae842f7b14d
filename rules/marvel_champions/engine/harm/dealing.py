"""The instructions to deal, take and place damage."""

from rules.marvel_champions.engine.constants.queries import hit_points
from rules.marvel_champions.engine.handlers import affects, carries_out, is_possible
from rules.marvel_champions.engine.harm import goldfish
from rules.marvel_champions.engine.harm.aiming import aim
from rules.marvel_champions.engine.harm.amounts import waits_for_amount
from rules.marvel_champions.engine.harm.characters import aimed_at, is_enemy, present_stage
from rules.marvel_champions.engine.harm.damage import can_take
from rules.marvel_champions.engine.harm.hits import hit, traits_of
from rules.marvel_champions.engine.harm.looking_back import deliver, delivers
from rules.marvel_champions.engine.harm.obstacles import deed_of, gained, is_shielded
from rules.marvel_champions.engine.harm.toll import bonus, event_bonus
from rules.marvel_champions.engine.harm.volleys import land_at_once
from rules.marvel_champions.engine.occurrences.harm import CONSIDERED, Attack, Damage
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Effect
from rules.marvel_champions.tree.harm.effects import (
    DealDamage,
    PlaceDamage,
    TakeDamage,
)
from rules.marvel_champions.tree.harm.results import ThatMuch


def _considered(scene: Scene, piece: Piece) -> Damage:
    it = Damage(seat=scene.actor, source=scene.doer.id, target=piece.id, amount=1)
    it.card = scene.card.id
    if "attack" in scene.use.labels or deed_of(scene, Attack):
        it.attack = CONSIDERED
    return it


@affects(DealDamage)
def may_be_dealt(scene: Scene, effect: Effect, piece: Piece) -> bool:
    piece = present_stage(scene.board, piece)
    board, it = scene.board, _considered(scene, piece)
    if not (can := can_take(board, it)) and it.attack == CONSIDERED:  # unless it is ranged, say
        attack = deed_of(scene, Attack) or Attack(
            source=it.source, card=it.card, effect=effect, keywords=gained(scene)
        )
        it.keywords = tuple(traits_of(board, attack, piece.id)[0])
        can = can_take(board, it)
    return can and not is_shielded(scene, piece)


@carries_out(DealDamage)
def deal_damage(scene: Scene, effect: DealDamage) -> None:
    if waits_for_amount(scene, effect):
        return
    earlier = len(scene.board.planned)
    for card in [piece.id for piece in aimed_at(scene, effect.target)] or [NOBODY]:
        deliver(scene, DealDamage, card, scene.number(effect.amount), effect.additional)
    land_at_once(scene.board, earlier)


@delivers(DealDamage)
def deal(scene: Scene, card: int, n: int, additional: bool) -> None:
    """Damage to an enemy is part of the attack, if this ability is one."""
    board, attack = scene.board, deed_of(scene, Attack)
    if card == NOBODY:
        n += 0 if additional else bonus(scene, Attack, "damage")
        goldfish.score(board, scene.actor, "damage", n)
        return
    if not additional:  # an amount of 0 can be increased too
        n += event_bonus(board, scene.card.id, "damage")
    it = Damage(
        target=card, amount=n, additional=additional, ignores_tough="tough" in gained(scene)
    )
    if attack and is_enemy(board, board.pieces[card]):
        aim(board, attack, board.pieces[card])
        hit(board, attack, it)
    elif n:
        scene.cause(it)


@affects(TakeDamage)
def may_take(scene: Scene, effect: TakeDamage, piece: Piece) -> bool:
    return can_take(scene.board, _considered(scene, piece))


@is_possible(TakeDamage)
def can_be_taken(scene: Scene, effect: TakeDamage, in_full: bool) -> bool:
    """A cost is not paid by damage that tough would prevent, or by more than can be taken."""
    if effect.target and not in_full:
        return True
    n = scene.number(effect.amount)

    def can(piece: Piece) -> bool:
        whole = "tough" not in piece.statuses and hit_points(scene.board, piece) >= n
        return may_take(scene, effect, piece) and (whole or not in_full or not n)

    return any(map(can, aimed_at(scene, effect.target)))


@carries_out(TakeDamage)
def take_damage(scene: Scene, effect: TakeDamage) -> None:
    earlier = len(scene.board.planned)
    for piece in aimed_at(scene, effect.target):
        deliver(scene, TakeDamage, piece.id, scene.number(effect.amount), effect.additional)
    land_at_once(scene.board, earlier)


@delivers(TakeDamage)
def take(scene: Scene, card: int, n: int, additional: bool) -> None:
    if n:
        scene.cause(Damage(target=card, amount=n, additional=additional, must_take=True))


@carries_out(PlaceDamage)
def place_damage(scene: Scene, effect: PlaceDamage) -> None:
    pending = scene.trigger
    if isinstance(effect.amount, ThatMuch) and isinstance(pending, Damage) and not pending.taken:
        pending.cancelled = True  # it is put elsewhere, whether or not the text says "instead"
    for piece in scene.cards(effect.target):
        it = Damage(target=piece.id, amount=scene.number(effect.amount), ignores_tough=True)
        scene.cause(it)
