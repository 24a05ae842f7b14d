"""Indirect damage, which a player shares between their characters."""

from collections import Counter

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import hit_points
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.harm.damage import can_take
from rules.marvel_champions.engine.harm.looking_back import deliver, delivers
from rules.marvel_champions.engine.harm.sharing import Sharing
from rules.marvel_champions.engine.harm.volleys import land_at_once
from rules.marvel_champions.engine.occurrences.harm import Attack, Damage
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.harm.effects import DealIndirectDamage, TakeIndirectDamage

WHO_TAKES = Text(
    "Choose a character to take 1 indirect damage. {n} left to assign.",
    "请选择一名角色承受1点间接伤害。还需分配{n}点。",
)


def _characters(board: Board, seats: tuple[int, ...]) -> list[Piece]:
    held = (p for seat in seats for p in (board.identity(seat), *board.cards("allies", seat)))
    return [p for p in held if can_take(board, Damage(target=p.id, amount=1, indirect=True))]


class ShareIndirectDamage(Sharing, frozen=True, kw_only=True):
    """It comes from a use or from an attack. Nobody is given more than would defeat them."""

    use: int = NOBODY
    attack: int = NOBODY
    seats: tuple[int, ...] = ()  # whose characters, if not only this player's
    must_take: bool = False

    def room(self, board: Board) -> dict[int, int]:
        pieces = _characters(board, self.seats or (self.seat,))
        return {piece.id: hit_points(board, piece) for piece in pieces}

    def question(self, board: Board) -> Text:
        return WHO_TAKES.format(n=self.left)

    def settle(self, board: Board, shares: Counter[int]) -> None:
        attack, earlier = board.occurrences.get(self.attack), len(board.planned)
        for card, n in shares.items():
            it = Damage(target=card, amount=n, indirect=True, must_take=self.must_take)
            if isinstance(attack, Attack):
                it.seat, it.source, it.attack = attack.seat, attack.source, attack.id
                it.prevented = min(attack.prevented, n)
                attack.prevented -= it.prevented
                attack.hits += (board.cause(it).id,)
            else:
                scene_for(board, self).cause(it)
        land_at_once(board, earlier)


@is_possible(TakeIndirectDamage)
def can_be_taken(scene: Scene, effect: TakeIndirectDamage, in_full: bool) -> bool:
    board, pieces = scene.board, _characters(scene.board, (scene.actor,))
    room = sum(hit_points(board, piece) for piece in pieces if "tough" not in piece.statuses)
    return room >= scene.number(effect.amount) if in_full else bool(pieces)


@carries_out(TakeIndirectDamage)
def take(scene: Scene, effect: TakeIndirectDamage) -> None:
    deliver(scene, TakeIndirectDamage, NOBODY, scene.number(effect.amount), effect.additional)


@delivers(TakeIndirectDamage)
def share_out(scene: Scene, card: int, n: int, additional: bool) -> None:
    scene.board.then(ShareIndirectDamage(scene.actor, left=n, use=scene.use.id, must_take=True))


@carries_out(DealIndirectDamage)
def deal(scene: Scene, effect: DealIndirectDamage) -> None:
    board, use, seats = scene.board, scene.use.id, tuple(scene.players(effect.to))
    if effect.among:
        n = scene.number(effect.amount)
        board.then(ShareIndirectDamage(scene.actor, left=n, use=use, seats=seats))
        return
    for seat in seats:
        n = scene.acted_by(seat).number(effect.amount)
        board.then(ShareIndirectDamage(seat, left=n, use=use))
