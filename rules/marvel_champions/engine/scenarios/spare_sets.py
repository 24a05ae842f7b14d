"""Encounter sets that wait aside until text adds them."""

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import carries_out, tests
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.enemies import Revealing
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.library import library
from rules.marvel_champions.tree.scenarios.sets import (
    AddSpareSet,
    NoSpareSets,
    OfSameSet,
)

ADDED = Text("The {name} set joins the encounter deck.", "{name}遭遇组加入遭遇牌库。")


def _spare_sets(board: Board) -> list[list[Piece]]:
    """The modular sets of which every card is set aside."""
    sets: dict[str, list[Piece]] = {}
    for piece in board.pieces:
        sets.setdefault(board.printed(piece).group, []).append(piece)
    return [
        pieces
        for name, pieces in sorted(sets.items())
        if library(board.pool).group_type(name) == "modular"
        and all(piece.zone == "aside" for piece in pieces)
    ]


@tests(NoSpareSets)
def has_none(scene: Scene, condition: NoSpareSets) -> bool:
    return not _spare_sets(scene.board)


@carries_out(AddSpareSet)
def add_spare_set(scene: Scene, effect: AddSpareSet) -> None:
    board = scene.board
    if not (sets := {pieces[0]: pieces for pieces in _spare_sets(board)}):
        scene.fall_short()
        return
    pieces = sets[board.at_random(list(sets))]
    board.say(ADDED, name=library(board.pool).group_name(board.printed(pieces[0]).group))
    for piece in pieces if effect.reveals else ():
        if scene.fits(effect.reveals, piece.id):
            scene.cause(Revealing(target=piece.id))
    board.then(ShuffleSetIn(tuple(piece.id for piece in pieces), effect.on_top))


class ShuffleSetIn(Task, frozen=True):
    cards: tuple[int, ...]
    on_top: bool

    def run(self, board: Board) -> None:
        rest = [board.pieces[card] for card in self.cards if card in board.pile("aside")]
        if not self.on_top:
            moving.shuffle_into(board, "encounter", rest)
        while self.on_top and rest:
            rest.remove(piece := board.at_random(rest))
            moving.move(board, piece, "encounter")


@passes(OfSameSet)
def is_of_same_set(scene: Scene, word: OfSameSet, piece: Piece) -> bool:
    groups = {scene.board.printed(each).group for each in scene.cards(word.other)}
    return scene.board.printed(piece).group in groups - {""}
