"""Which free moves a card's menu lists. The others stay in the table's own list."""

from typing import Final

from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.playing.habits import optional_abilities
from rules.marvel_champions.engine.state import NOBODY, Piece

CHARACTER: Final = ("damage", "heal", "status", "counters", "modify")
SCHEME: Final = ("add_threat", "remove_threat", "counters", "defeat")
LOOSE: Final = ("discard", "move", "attach", "tuck")
IDENTITY: Final = (*CHARACTER, "exhaust", "flip")
IN_PLAY: Final = {
    terms.HERO: IDENTITY,
    terms.ALTER_EGO: IDENTITY,
    terms.ALLY: (*CHARACTER, "exhaust", "discard", "move"),
    terms.MINION: (*CHARACTER, "activate", "defeat", "discard", "move"),
    terms.VILLAIN: (*CHARACTER, "activate", "boost", "defeat", "flip"),
    terms.MAIN_SCHEME: (*SCHEME, "flip"),
    terms.SIDE_SCHEME: (*SCHEME, "discard", "move"),
    terms.PLAYER_SIDE_SCHEME: (*SCHEME, "discard", "move"),
}


def menu_for(board: Board, piece: Piece) -> tuple[str, ...]:
    """A face-down card's menu must not give away its kind."""
    if piece.down and not piece.acts_as:
        return ("flip", "discard", "move")
    habit = ("habit",) if optional_abilities(board, piece) else ()
    if board.is_in_play(piece):
        return (*habit, *IN_PLAY.get(board.kind(piece), ("exhaust", "counters", "flip", *LOOSE)))
    if piece.zone == "resolving":
        return ("cancel", "put", *LOOSE)
    return (*habit, "put", *(("reveal",) if piece.owner == NOBODY else ()), "bury", *LOOSE)
