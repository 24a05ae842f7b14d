"""An ally's consequential damage."""

from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import (
    before_window,
    enforces,
    follows,
)
from rules.marvel_champions.engine.occurrences.harm import (
    Attack,
    Damage,
    Deed,
    Thwarting,
)
from rules.marvel_champions.tree.harm.rules import Consequences


@before_window(Attack, Thwarting)
@enforces(Consequences)
def reckon_consequences(board: Board, it: Deed, window: str) -> None:
    """Before the responses, while what lasts for this attack or thwart still holds."""
    ally = board.pieces[it.source]
    if window != "after" or not it.basic or board.kind(ally) != terms.ALLY:
        return
    it.consequences = board.definition(ally).number(f"{it.power}_cost")
    for scene, rule in in_force(board, Consequences):
        is_due = scene.fits(rule.target, ally.id)
        if is_due and (not rule.after or any(scene.matches(event, it) for event in rule.after)):
            it.consequences += scene.number(rule.amount) * (-1 if rule.fewer else 1)


@follows(Attack, Thwarting)
def take_consequences(board: Board, it: Deed) -> None:
    if it.consequences > 0:
        damage = Damage(seat=it.seat, source=it.source, target=it.source, amount=it.consequences)
        damage.consequential, damage.after = True, it.id
        board.cause(damage)
