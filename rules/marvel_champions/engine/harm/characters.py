"""Who can be harmed."""

from typing import Final

from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Cards

ENEMIES: Final = (terms.VILLAIN, terms.MINION, "leader")
CHARACTERS: Final = (*ENEMIES, terms.HERO, terms.ALTER_EGO, terms.ALLY)


def is_character(board: Board, piece: Piece) -> bool:
    return board.kind(piece) in CHARACTERS and board.is_in_play(piece)


def is_enemy(board: Board, piece: Piece) -> bool:
    return board.kind(piece) in ENEMIES


def present_stage(board: Board, piece: Piece) -> Piece:
    """A villain's stages are one character, as long as they have one title."""
    if board.is_in_play(piece) or board.kind(piece) == terms.MINION or not is_enemy(board, piece):
        return piece
    name = board.definition(piece).name
    return next((p for p in board.cards("villain") if board.definition(p).name == name), piece)


def aimed_at(scene: Scene, target: Cards | None) -> list[Piece]:
    """An instruction that names nobody falls on the identity of whoever carries it out."""
    if target is None:
        return [scene.board.identity(scene.actor)]
    return [present_stage(scene.board, piece) for piece in scene.cards(target)]
