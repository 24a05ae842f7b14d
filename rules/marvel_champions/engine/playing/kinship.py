"""Cards that go together."""

from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.piles.attaching import attaching_rule, can_hold
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.playing.kinship import AttachableTo


@passes(AttachableTo)
def is_attachable(scene: Scene, word: AttachableTo, piece: Piece) -> bool:
    """A host that is still out of play need only be of the right description."""
    board, own = scene.board, Scene.of(scene.board, piece, scene.actor)
    rule = attaching_rule(board, piece)
    return rule is not None and any(
        own.fits(rule.host, host.id)
        and (not board.is_in_play(host) or can_hold(board, host, piece))
        for host in scene.cards(word.host)
    )
