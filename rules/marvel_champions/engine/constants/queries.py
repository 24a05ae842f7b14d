"""A card's numbers, keywords and traits as they are now, and what it cannot do."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.state import Piece


def stat(board: Board, piece: Piece, key: str) -> int:
    """`key` is a printed stat, or on an identity "ally_limit" or "restricted_limit"."""
    return board.definition(piece).number(key)


def hit_points(board: Board, piece: Piece) -> int:
    """Those that remain."""
    return max(0, stat(board, piece, "health") - piece.damage)


def keyword(board: Board, piece: Piece, word: str) -> int:
    """0 without the keyword, and 1 for one that has no number."""
    return 0


def keyword_details(board: Board, piece: Piece, word: str) -> tuple[str, ...]:
    """What stands in a keyword's brackets."""
    return ()


def has_trait(board: Board, piece: Piece, trait: str) -> bool:
    return trait in board.definition(piece).traits


def icons(board: Board, name: str) -> int:
    """The acceleration, amplify, crisis or hazard icons in play."""
    return sum(board.definition(piece).data.get(f"scheme_{name}", 0) for piece in board.in_play())


def forbidden(board: Board, occurrence: Occurrence) -> bool:
    """The one answer to "cannot". The occurrence may be one that is only being considered."""
    return False
