"""A goldfish has nothing to hit or thwart, so the table keeps the score instead."""

from typing import Final

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board

TALLIED: Final = {
    "damage": Text("deals {n} damage.", "造成{n}点伤害。"),
    "remove_threat": Text("removes {n} threat.", "移除{n}点威胁。"),
}


def score(board: Board, seat: int, what: str, n: int) -> None:
    board.state.tally[what] = board.state.tally.get(what, 0) + n
    board.say(TALLIED[what], seat, n=n)
