"""Discarding cards, from anywhere."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import forbidden
from rules.marvel_champions.engine.handlers import affects, can_happen, carries_out, happens
from rules.marvel_champions.engine.occurrences.piles import Discarding, Leaving
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.piles.leaving import can_leave
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.piles.moves import Discard


def _leaving(it: Discarding) -> Leaving:
    return Leaving(seat=it.seat, source=it.source, target=it.target, card=it.card, use=it.use)


@can_happen(Discarding)
def can_be_discarded(board: Board, it: Discarding) -> bool:
    piece = board.pieces[it.target]
    it.origin = it.origin or piece.zone
    if piece.zone != it.origin or piece.zone in (piece.home, "removed") or forbidden(board, it):
        return False
    return not board.is_in_play(piece) or can_leave(board, _leaving(it))


@happens(Discarding)
def be_discarded(board: Board, it: Discarding) -> None:
    piece = board.pieces[it.target]
    if board.is_in_play(piece):
        board.say(moving.DISCARDED, card=piece)
        board.cause(_leaving(it))
    else:
        moving.discard(board, piece)


@affects(Discard)
def may_discard(scene: Scene, effect: Discard, piece: Piece) -> bool:
    it = Discarding(seat=scene.actor, target=piece.id, card=scene.card.id)
    return can_be_discarded(scene.board, it)


@carries_out(Discard)
def discard(scene: Scene, effect: Discard) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(Discarding(target=piece.id, origin=piece.zone))
