"""Exhausting and readying."""

from typing import Final

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.handlers import affects, can_happen, carries_out, happens
from rules.marvel_champions.engine.occurrences.piles import Exhausting, Readying
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.piles.in_play import Exhaust, Ready

EXHAUSTED = Text("{card} is exhausted.", "{card}被横置。")
READIED = Text("{card} is readied.", "{card}被重整。")

TURNINGS: Final[dict[type, type[Exhausting | Readying]]] = {Exhaust: Exhausting, Ready: Readying}


@can_happen(Exhausting, Readying)
def can_turn(board: Board, it: Exhausting | Readying) -> bool:
    piece = board.pieces[it.target]
    changes = piece.exhausted == isinstance(it, Readying)
    return changes and board.is_in_play(piece) and not forbidden(board, it)


@happens(Exhausting, Readying)
def be_turned(board: Board, it: Exhausting | Readying) -> None:
    """The log leaves out what the rules turn, and a card that exhausts itself to be used."""
    piece = board.pieces[it.target]
    piece.exhausted = isinstance(it, Exhausting)
    if it.card != NOBODY and not (piece.exhausted and it.card == piece.id):
        board.say(EXHAUSTED if piece.exhausted else READIED, card=piece)


@affects(Exhaust, Ready)
def may_turn(scene: Scene, effect: Exhaust | Ready, piece: Piece) -> bool:
    it = TURNINGS[type(effect)](seat=scene.actor, target=piece.id, card=scene.card.id)
    return can_turn(scene.board, it)


@carries_out(Exhaust, Ready)
def turn(scene: Scene, effect: Exhaust | Ready) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(TURNINGS[type(effect)](target=piece.id))
