"""Minions passing round the table."""

from rules.marvel_champions.engine.handlers import carries_out, prepares
from rules.marvel_champions.engine.occurrences.enemies import Engaging
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.scenarios.several import EngageNeighbours


@prepares(EngageNeighbours)
def note_minions(scene: Scene, effect: EngageNeighbours) -> None:
    seats = scene.board.seats()
    for seat, neighbour in zip(seats, seats[1:] + seats[:1], strict=True):
        scene.bind(f"beside {seat}", *scene.board.pile("minions", neighbour))


@carries_out(EngageNeighbours)
def engage_neighbours(scene: Scene, effect: EngageNeighbours) -> None:
    for card in scene.use.bound.get(f"beside {scene.actor}", ()):
        if scene.board.pieces[card].seat != scene.actor:
            scene.cause(Engaging(target=card))
