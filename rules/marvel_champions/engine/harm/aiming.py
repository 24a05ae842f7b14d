"""A player's attack or thwart settles on a card."""

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.harm.obstacles import blockers
from rules.marvel_champions.engine.occurrences.harm import (
    Aiming,
    Attack,
    Deed,
    Ignoring,
)
from rules.marvel_champions.engine.state import Piece

ATTACKS = Text("attacks {target} with {card}.", "用{card}攻击{target}。")
THWARTS = Text("thwarts {target} with {card}.", "用{card}化解{target}。")


def aim(board: Board, deed: Deed, target: Piece) -> None:
    """A player's attack or thwart reaches a card."""
    if target.id in deed.reached:
        return
    deed.reached += (target.id,)
    says = ATTACKS if isinstance(deed, Attack) else THWARTS
    board.say(says, deed.seat, card=board.pieces[deed.source], target=target)
    for minion, word in blockers(board, deed, target):
        board.cause(Ignoring(seat=deed.seat, source=deed.source, target=minion.id, obstacle=word))
    if not deed.basic:
        deed.target = target.id
        board.cause(Aiming(seat=deed.seat, source=deed.source, target=target.id, deed=deed.id))
