"""Acceleration tokens, and the threat that a main scheme gains each round.

Those on the only main scheme are kept with the game, since they outlast each stage. Any others
are counters on their cards.
"""

from typing import Final

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import icons, stat
from rules.marvel_champions.engine.handlers import happens
from rules.marvel_champions.engine.occurrences.enemies import Accelerating
from rules.marvel_champions.engine.state import NOBODY, Piece

TOKEN: Final = "acceleration"

PLACED = Text("An acceleration token is placed on {card}.", "在{card}上放置一个加速标记。")


def tokens_on(board: Board, piece: Piece) -> int:
    shared = board.state.acceleration if piece is board.first_in("main_scheme") else 0
    return shared + piece.counters.get(TOKEN, 0)


def escalation(board: Board, scheme: Piece) -> int:
    elsewhere = sum(p.counters.get(TOKEN, 0) for p in board.in_play() if p.zone != "main_scheme")
    tokens = tokens_on(board, scheme) + elsewhere
    return stat(board, scheme, "escalation_threat") + icons(board, "acceleration") + tokens


@happens(Accelerating)
def accelerate(board: Board, it: Accelerating) -> None:
    piece = board.first_in("main_scheme") if it.target == NOBODY else board.pieces[it.target]
    if piece is None or board.pile("main_scheme") == [piece.id]:
        board.state.acceleration += 1
    else:
        piece.counters[TOKEN] = piece.counters.get(TOKEN, 0) + 1
    if piece:
        it.target = piece.id
        board.say(PLACED, card=piece)
