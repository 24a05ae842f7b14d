"""Cards that go together."""

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import prohibits
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.piles import Moving
from rules.marvel_champions.engine.piles.attaching import attaching_rule, can_hold
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.nouns.cards import Described
from rules.marvel_champions.tree.playing.kinship import AttachableTo, MostTucked


@passes(AttachableTo)
def is_attachable(scene: Scene, word: AttachableTo, piece: Piece) -> bool:
    """A host that is still out of play need only be of the right description."""
    board, own = scene.board, Scene.of(scene.board, piece, scene.actor)
    rule = attaching_rule(board, piece)
    if rule and isinstance(word.host, Described) and word.host.quantity == "a":
        # "To an ally" asks for no ally in particular, nor that there be one.
        kinds = rule.host.noun.kinds() if isinstance(rule.host, Described) else frozenset()
        return bool(kinds & word.host.noun.kinds())
    return rule is not None and any(
        own.fits(rule.host, host.id)
        and (not board.is_in_play(host) or can_hold(board, host, piece))
        for host in scene.cards(word.host)
    )


@enforces(MostTucked)
@prohibits(MostTucked)
def is_full(board: Board, it: Occurrence) -> bool:
    if not isinstance(it, Moving) or it.zone != zones.TUCKED:
        return False
    held = len(board.on(board.pieces[it.host], zones.TUCKED))
    rules = in_force(board, MostTucked)
    return any(scene.card.id == it.host and held >= rule.n for scene, rule in rules)
