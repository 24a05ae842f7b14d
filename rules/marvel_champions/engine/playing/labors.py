"""Encounter cards that one hero takes on alone."""

from rules.core.agenda import Task
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import prohibits
from rules.marvel_champions.engine.handlers import carries_out, enforces
from rules.marvel_champions.engine.occurrences.enemies import Revealing
from rules.marvel_champions.engine.occurrences.harm import ThreatRemoval
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.base import Itself, Number
from rules.marvel_champions.tree.constants.keywords import Keyword
from rules.marvel_champions.tree.harm.effects import PlaceThreat
from rules.marvel_champions.tree.playing.labors import RevealAsIfFor, ThwartedOnlyBy


@enforces(ThwartedOnlyBy)
@prohibits(ThwartedOnlyBy)
def is_reserved(board: Board, it: Occurrence) -> bool:
    return isinstance(it, ThreatRemoval) and any(
        scene.fits(rule.target, it.target)
        and not (it.thwart != NOBODY and scene.fits(rule.by, it.source))
        for scene, rule in in_force(board, ThwartedOnlyBy)
    )


@carries_out(RevealAsIfFor)
def reveal_as_if_for(scene: Scene, effect: RevealAsIfFor) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(Revealing(target=piece.id))
        scene.board.then(Rescale(piece.id, effect.players))


class Rescale(Task, frozen=True):
    """Take back the threat that a scheme was given for the other players."""

    card: int
    players: int

    def run(self, board: Board) -> None:
        piece = board.pieces[self.card]
        face = board.definition(piece)
        each = 0 if face.data.get("base_threat_fixed") else face.number("base_threat")
        for node in face.nodes:
            is_hinder = isinstance(node, Keyword) and node.word == "hinder"
            if is_hinder or (isinstance(node, PlaceThreat) and isinstance(node.target, Itself)):
                each += sum(n.n for n in node.parts() if isinstance(n, Number) and n.per_hero)
        piece.threat = max(0, piece.threat - each * (board.heroes - self.players))
