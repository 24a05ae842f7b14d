"""Setting an ability going. Any topic may do that; `playing` decides what is offered, and how."""

from rules.core.agenda import SeatTask
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.script import Ability, Timing


class UseAbility(SeatTask, frozen=True):
    """Count it against its limits, pay its cost in full, and carry it out."""

    card: int
    ability: Ability
    trigger: int = NOBODY

    def run(self, board: Board) -> None:
        handlers.runs[UseAbility](board, self)


def in_form(board: Board, ability: Ability, seat: int) -> bool:
    return not ability.form or board.is_hero(seat) == (ability.form == "hero")


def resolve_text(
    board: Board, piece: Piece, timing: Timing, seat: int, trigger: int = NOBODY
) -> None:
    """Plan a card's own When Revealed, When Defeated, Boost or Setup text. `seat` is "you"."""
    for ability in board.script(piece).abilities:
        if ability.timing == timing and in_form(board, ability, seat):
            board.then(UseAbility(seat, piece.id, ability, trigger))
