"""The two collections: the Collector's, and the cards that a player owns outside the game."""

from rules.core.views import zone_key
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import finds_piles
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ASPECTS
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.piles.decks import OwnCollection, Search, TheCollection

OUTSIDE = "outside"


@finds_piles(TheCollection)
def the_collection(scene: Scene, place: TheCollection) -> list[str]:
    return ["collection"]


@finds_piles(OwnCollection)
def own_collection(scene: Scene, place: OwnCollection) -> list[str]:
    return [zone_key(scene.actor, OUTSIDE)]


def bring_collections(board: Board) -> None:
    """A table keeps only its own cards, so what a search could want is brought along at setup."""
    for piece in board.pieces_with(OwnCollection):
        if piece.owner != NOBODY:
            for node in board.definition(piece).nodes:
                if isinstance(node, Search) and isinstance(node.sought, Described):
                    _bring(Scene.of(board, piece, piece.owner), node.sought)


def _bring(scene: Scene, sought: Described) -> None:
    board, seat = scene.board, scene.seat
    zone, aspects = zone_key(seat, OUTSIDE), {term.key for term in ASPECTS}
    held = {board.pieces[card].code for card in board.state.zones.setdefault(zone, [])}
    kinds = sought.noun.kinds()
    for card in board.pool:
        is_likely = card.kind in kinds and card.stats.get("aspect") in aspects
        if is_likely and card.code not in held:
            piece = Piece(len(board.pieces), card.code, zone, zone_key(seat, "discard"), seat, seat)
            with board.trying(piece):
                is_sought = scene.fits(sought, piece.id)
            if is_sought:
                board.add(piece)
    board.recount()
