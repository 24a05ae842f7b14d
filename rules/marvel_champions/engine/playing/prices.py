"""What a card costs to play."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.terms import X
from rules.marvel_champions.tree.script import Ability


def printed_cost(board: Board, piece: Piece) -> int:
    face = board.printed(piece)
    return face.number("cost") * (board.heroes if face.data.get("cost_per_hero") else 1)


def is_variable(board: Board, piece: Piece) -> bool:
    return board.printed(piece).stats.get("cost") == X


def price(board: Board, playing: Playing) -> int:
    if playing.free:
        return 0
    return max(0, printed_cost(board, board.pieces[playing.target]) - playing.discount)


def shown(board: Board, piece: Piece, seat: int) -> int | str:
    return X if is_variable(board, piece) else price(board, Playing(seat=seat, target=piece.id))


def changes_price(ability: Ability) -> bool:
    return False
