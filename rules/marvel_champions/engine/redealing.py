"""Dealing afresh all that one seat does not know."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Final

from rules.marvel_champions.engine import views, zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.state import Piece

DECKS: Final = zones.FACE_DOWN - {"dealt"}


def redeal(board: Board, seat: int, shown: set[int], found: Sequence[int], rng: Random) -> None:
    """A prompt has `shown` the seat some cards, and the piles in which it `found` any."""
    searched = {board.pieces[card].zone for card in found}
    shown |= {piece.id for piece in board.pieces if piece.zone in searched}
    alike: dict[tuple[int, str, str], list[Piece]] = defaultdict(list)
    shown |= {piece.id for piece in board.pieces if views.is_known(board, piece, seat)}
    for piece in board.pieces:
        if piece.id not in shown:
            name = zones.name_of(piece.zone)
            mixes = name in ("deck", "hand", "encounter", "dealt", "boosts")
            alike[piece.owner, piece.home, "" if mixes else piece.zone].append(piece)
    for pieces in alike.values():
        cards = sorted((piece.code, piece.face) for piece in pieces)
        rng.shuffle(cards)
        for piece, card in zip(pieces, cards, strict=True):
            piece.code, piece.face = card
    for key, pile in sorted(board.state.zones.items()):
        if zones.name_of(key) in DECKS:
            hidden = iter(sorted(set(pile) - shown))  # their order would tell the true one
            pile[:] = [card if card in shown else next(hidden) for card in pile]
    board.state.seed = rng.getrandbits(63)
    board.recount()
