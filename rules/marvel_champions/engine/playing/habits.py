"""Optional triggered abilities that a player has chosen to use always, or never."""

from zlib import crc32

import msgspec

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.script import Ability


def key_of(board: Board, piece: Piece, ability: Ability) -> str:
    """The same for every copy of a card. An ability that it has gained goes by its words."""
    face = board.printed(piece)
    if ability in face.script.abilities:
        return f"{face.code}.{face.script.abilities.index(ability)}"
    return f"{face.code}.{crc32(msgspec.json.encode(ability)):x}"


def optional_abilities(board: Board, piece: Piece) -> list[Ability]:
    """Those of a card's own that a habit can be about."""
    return [each for each in board.script(piece).abilities if each.trigger and not each.forced]


def habit(board: Board, seat: int, piece: Piece, ability: Ability) -> bool | None:
    """True for always, False for never, and None where the player wants to be asked."""
    habits = board.state.players[seat].habits
    return habits.get(key_of(board, piece, ability)) if habits else None
