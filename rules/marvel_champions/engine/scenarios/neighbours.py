"""Minions passing round the table."""

from rules.marvel_champions.engine.handlers import finds_cards, prepares
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.scenarios.several import NeighboursMinions


@prepares(NeighboursMinions)
def note_minions(scene: Scene, phrase: NeighboursMinions) -> None:
    seats = scene.board.seats()
    for seat, neighbour in zip(seats, seats[1:] + seats[:1], strict=True):
        scene.bind(f"beside {seat}", *scene.board.pile("minions", neighbour))


@finds_cards(NeighboursMinions)
def neighbours_minions(scene: Scene, phrase: NeighboursMinions) -> list[Piece]:
    return [scene.board.pieces[card] for card in scene.use.bound.get(f"beside {scene.actor}", ())]
