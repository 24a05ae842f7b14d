"""A match as JSON values, and back."""

from functools import cache
from typing import Any, Final

import msgspec
from msgspec.structs import asdict

from rules.core.agenda import Task
from rules.core.cards import Pool
from rules.core.saving import check_piles, sealed
from rules.marvel_champions.engine import format_1
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.records import Record
from rules.marvel_champions.engine.state import State
from rules.marvel_champions.tree.storing import kinds_of, node_kinds, revived

FORMAT: Final = 2


def save(board: Board) -> dict[str, Any]:
    return sealed(
        asdict(board.state)
        | {
            "format": FORMAT,
            "lasting": board.lasting,
            "uses": list(board.uses.values()),
            "occurrences": list(board.occurrences.values()),
            "under_way": board.under_way,
            "agenda": board.agenda,
        }
    )


def load(pool: Pool, saved: dict[str, Any]) -> Board:
    board = Board(pool, msgspec.convert(saved, State), [])
    check_piles(board.state.zones.values(), len(board.pieces))
    if saved["format"] == 1:
        format_1.upgrade(board, saved)
        return board
    board.lasting = list(revived(saved["lasting"], _kinds()))
    board.uses = {use.id: use for use in revived(saved["uses"], _kinds())}
    board.occurrences = {each.id: each for each in revived(saved["occurrences"], _kinds())}
    board.under_way = list(saved["under_way"])
    board.agenda = list(revived(saved["agenda"], _kinds()))
    return board


@cache
def _kinds() -> dict[str, dict[str, Any]]:
    return {"is": node_kinds(), "record": kinds_of(Record), "type": kinds_of(Task)}
