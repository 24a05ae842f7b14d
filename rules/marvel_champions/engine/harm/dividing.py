"""Damage, healing, threat and status cards that a player divides between cards."""

from collections import Counter
from typing import Any, cast

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import hit_points
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.harm.amounts import ANY_AMOUNT
from rules.marvel_champions.engine.harm.characters import aimed_at, is_enemy
from rules.marvel_champions.engine.harm.looking_back import deliver
from rules.marvel_champions.engine.harm.obstacles import deed_of
from rules.marvel_champions.engine.harm.sharing import Sharing
from rules.marvel_champions.engine.harm.statuses import room_for
from rules.marvel_champions.engine.harm.volleys import land_at_once
from rules.marvel_champions.engine.nouns.choosing import can_do, valid_cards
from rules.marvel_champions.engine.occurrences.harm import Attack
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Effect, Number
from rules.marvel_champions.tree.harm.effects import (
    ChooseAmount,
    DealDamage,
    GiveStatus,
    Heal,
    RemoveThreat,
    ShareAmong,
)
from rules.marvel_champions.tree.nouns import These

WHERE_NEXT = Text(
    "{card}: {what}. Choose a card for the next point; {n} left.",
    "{card}：{what}。请为下一点选择一张牌，还剩{n}点。",
)
HOW_MUCH = Text("{card}: choose how much.", "{card}：请选择数量。")


@is_possible(ShareAmong, ChooseAmount)
def can_share(scene: Scene, effect: ShareAmong | ChooseAmount, in_full: bool) -> bool:
    least = replace(effect.effect, amount=Number(1))
    return can_do(scene, least, in_full)


@carries_out(ShareAmong)
def share_among(scene: Scene, effect: ShareAmong) -> None:
    inner: Any = effect.effect
    if valid_cards(scene, inner, "target", inner.target):
        n = scene.number(inner.amount)
        scene.board.then(DivideAmount(scene.actor, left=n, use=scene.use.id, effect=effect))
    else:
        scene.do(inner)  # which falls short, or scores in a goldfish game


class DivideAmount(Sharing, frozen=True, kw_only=True):
    use: int
    effect: ShareAmong

    def room(self, board: Board) -> dict[int, int]:
        inner: Any = self.effect.effect
        pieces = valid_cards(scene_for(board, self), inner, "target", inner.target)
        if 0 < self.effect.most <= len(set(self.given)):
            pieces = [piece for piece in pieces if piece.id in self.given]
        return {piece.id: _most_for(board, inner, piece) for piece in pieces}

    def may_stop(self) -> bool:
        return self.effect.up_to

    def question(self, board: Board) -> Text:
        card = scene_for(board, self).card
        return board.words(WHERE_NEXT, card=card, what=self.effect.say(), n=self.left)

    def settle(self, board: Board, shares: Counter[int]) -> None:
        scene, inner, earlier = scene_for(board, self), self.effect.effect, len(board.planned)
        if isinstance(inner, DealDamage) and not deed_of(scene, Attack):
            for card, n in shares.items():
                deliver(scene, DealDamage, card, n, inner.additional)
            land_at_once(board, earlier)
            return
        parts = (replace(inner, amount=Number(n), target=These((c,))) for c, n in shares.items())
        scene.do(*parts)


def _most_for(board: Board, effect: Effect, piece: Piece) -> int:
    match effect:
        case Heal():
            return piece.damage
        case RemoveThreat():
            return piece.threat
        case DealDamage() if not is_enemy(board, piece):  # as with indirect damage
            return hit_points(board, piece)
        case GiveStatus(statuses=(status,)):
            return room_for(board, piece, status)
    return ANY_AMOUNT


@carries_out(ChooseAmount)
def choose_amount(scene: Scene, effect: ChooseAmount) -> None:
    scene.board.then(PickAmount(scene.actor, scene.use.id, effect.effect))


class PickAmount(Decision, frozen=True):
    """`option N` is the amount N."""

    use: int
    effect: Effect

    def ask(self, board: Board) -> Ask:
        scene, effect = scene_for(board, self), cast(Any, self.effect)
        pieces = aimed_at(scene, getattr(effect, "target", None))
        room = (_most_for(board, effect, piece) for piece in pieces)
        most = min(scene.number(effect.amount), max(room, default=1))
        ways = (replace(effect, amount=Number(n)) for n in range(1, max(1, most) + 1))
        options = [
            option(("option", str(n)), it.say(), scene.doing(it)) for n, it in enumerate(ways, 1)
        ]
        return Ask(board.words(HOW_MUCH, card=scene.card), options, scene.card.id, cancellable=True)
