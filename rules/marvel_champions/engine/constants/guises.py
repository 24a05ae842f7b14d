"""A card that has left play is known by the kind and the traits that it last had there."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import Entry, rules_filed
from rules.marvel_champions.engine.constants.queries import traits
from rules.marvel_champions.engine.memo import Memo
from rules.marvel_champions.engine.records import Guise
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.constants.changes import GainsTrait, LosesTrait, SharesTraits
from rules.marvel_champions.tree.nouns.cards import These

ABOUT_TRAITS: Final = frozenset({GainsTrait, LosesTrait, SharesTraits})


def guise_of(board: Board, piece: Piece) -> Guise | None:
    """None where nothing could make it differ from its print."""
    if not piece.acts_as and board.recalled[rules_filed].keys().isdisjoint(ABOUT_TRAITS):
        return None
    own, now = board.definition(piece).traits, traits(board, piece)
    return Guise(piece.acts_as, piece.down, tuple(sorted(now - own)), tuple(sorted(own - now)))


@contextmanager
def in_guise(board: Board, piece: Piece, guise: Guise) -> Iterator[None]:
    """The other rules in force stay as they are now, whatever is supposed meanwhile."""
    recalled, now = board.recalled, (piece.acts_as, piece.down)
    rules, scene = recalled[rules_filed].copy(), Scene.of(board, piece, piece.seat)
    for kind, words in ((GainsTrait, guise.gained), (LosesTrait, guise.lost)):
        for word in words:
            entry = Entry(scene, kind(These((piece.id,)), word), ())
            for key in (kind, (kind, word)):
                rules[key] = [*rules.get(key, ()), entry]
    board.recalled = Memo(board)
    board.recalled[rules_filed] = rules
    piece.acts_as, piece.down = guise.acts_as, guise.down
    try:
        yield
    finally:
        board.recalled, (piece.acts_as, piece.down) = recalled, now
