"""Damage, healing, threat and status cards that a player divides between cards."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import carries_out, is_possible
from rules.marvel_champions.engine.harm.amounts import ANY_AMOUNT
from rules.marvel_champions.engine.harm.sharing import Sharing
from rules.marvel_champions.engine.harm.statuses import room_for
from rules.marvel_champions.engine.nouns.choosing import can_do, valid_cards
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Number
from rules.marvel_champions.tree.harm.effects import GiveStatus, Heal, RemoveThreat, ShareAmong
from rules.marvel_champions.tree.nouns import These

WHERE_NEXT = Text(
    "{card}: {what}. Choose a card for the next point; {n} left.",
    "{card}：{what}。请为下一点选择一张牌，还剩{n}点。",
)


@is_possible(ShareAmong)
def can_share(scene: Scene, effect: ShareAmong, in_full: bool) -> bool:
    return can_do(scene, effect.effect)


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
        return {piece.id: self._most_for(board, piece) for piece in pieces}

    def _most_for(self, board: Board, piece: Piece) -> int:
        match self.effect.effect:
            case Heal():
                return piece.damage
            case RemoveThreat():
                return piece.threat
            case GiveStatus(statuses=(status,)):
                return room_for(board, piece, status)
        return ANY_AMOUNT

    def may_stop(self) -> bool:
        return self.effect.up_to

    def question(self, board: Board) -> Text:
        card = scene_for(board, self).card
        return board.words(WHERE_NEXT, card=card, what=self.effect.say(), n=self.left)

    def settle(self, board: Board, shares: Counter[int]) -> None:
        inner = self.effect.effect
        parts = (replace(inner, amount=Number(n), target=These((c,))) for c, n in shares.items())
        scene_for(board, self).do(*parts)
