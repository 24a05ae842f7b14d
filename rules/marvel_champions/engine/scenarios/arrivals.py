"""Where on the table a scenario's card belongs, once it has entered play."""

from typing import Final

from rules.core.views import zone_key
from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import before_window, enforces
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.scenarios.areas import area_at
from rules.marvel_champions.tree.nouns.kinds import covered_by
from rules.marvel_champions.tree.scenarios.areas import LiesBeforePlayer

LOCAL: Final = covered_by(terms.VILLAIN, terms.SIDE_SCHEME)  # environments are in every area


@before_window(Entering)
@enforces(LiesBeforePlayer)
def locate(board: Board, it: Entering, window: str) -> None:
    piece = board.pieces[it.target]
    if board.state.has_areas:
        piece.area = area_at(board, it.seat) if board.kind(piece) in LOCAL else 0
    if piece.zone == "environments" and LiesBeforePlayer in board.definition(piece).node_kinds:
        board.place(piece, zone_key(it.seat, "play"))
