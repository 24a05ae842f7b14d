"""A basic power takes effect on one card, or is divided between several."""

from collections import Counter

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.harm.aiming import aim
from rules.marvel_champions.engine.harm.hits import deed_numbered, hit
from rules.marvel_champions.engine.harm.sharing import Sharing
from rules.marvel_champions.engine.occurrences.harm import (
    CONSIDERED,
    Attack,
    Damage,
    Deed,
    ThreatRemoval,
)
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.harm.rules import DividesPower

WHERE_NEXT = Text(
    "Choose where the next point from {card} goes; {n} left.",
    "请为{card}的下一点选择目标，还剩{n}点。",
)


@enforces(DividesPower)
def division(board: Board, deed: Deed) -> DividesPower | None:
    power = "attack" if isinstance(deed, Attack) else "thwart"
    for scene, rule in in_force(board, DividesPower):
        if (
            rule.power == power
            and deed.basic >= rule.basic
            and scene.fits(rule.target, deed.source)
        ):
            return rule
    return None


def spread(deed: Deed, among: tuple[int, ...], n: int, evenly: bool) -> Task:
    each = n // len(among) if evenly else 0
    left, most = n - each * len(among), each + 1 if evenly else n
    return SpreadPower(
        deed.seat, left=left, given=among * each, deed=deed.id, among=among, most=most
    )


class SpreadPower(Sharing, frozen=True, kw_only=True):
    """One attack or thwart, whose bonuses are already counted, reaches several cards."""

    deed: int
    among: tuple[int, ...]
    most: int

    def room(self, board: Board) -> dict[int, int]:
        return dict.fromkeys(self.among, self.most)

    def question(self, board: Board) -> Text:
        source = board.pieces[deed_numbered(board, self.deed).source]
        return board.words(WHERE_NEXT, card=source, n=self.left)

    def settle(self, board: Board, shares: Counter[int]) -> None:
        deed = deed_numbered(board, self.deed)
        for card, n in shares.items():
            apply_power(board, deed, board.pieces[card], n)


def apply_power(board: Board, deed: Deed, target: Piece, n: int) -> None:
    if deed.basic:
        aim(board, deed, target)
    if isinstance(deed, Attack):
        hit(board, deed, Damage(target=target.id, amount=n), with_bonus=False)
    else:
        deed.hits += (board.cause(removal_by(deed, target, n)).id,)


def removal_by(thwart: Deed, scheme: Piece, n: int) -> ThreatRemoval:
    return ThreatRemoval(
        seat=thwart.seat,
        source=thwart.source,
        target=scheme.id,
        amount=n,
        card=thwart.card,
        thwart=CONSIDERED if thwart.id == NOBODY else thwart.id,
        ignores=thwart.keywords,
    )
