"""Opens a save of format 1, whose engine had no occurrences and another card language.

`position` carries over what lasted on cards and players, and `agenda` what was still to be done.
"""

from typing import Any

import msgspec

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.format_1 import agenda, position


def upgrade(board: Board, saved: dict[str, Any]) -> None:
    """`board` already has all that the two formats have in common."""
    position.carry_over(board, msgspec.convert(saved, position.OldState))
    if not board.state.outcome:
        agenda.resume(board, msgspec.convert(saved, agenda.OldAgenda))
