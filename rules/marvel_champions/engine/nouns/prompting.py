"""Words an effect for a prompt, with its numbers worked out and its cards named."""

from typing import Any

from rules.core.wording import Text
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Effect, Itself, Node, Number, Rule, Value
from rules.marvel_champions.tree.nouns.cards import Attached, ByName, is_chosen
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun, Pronoun
from rules.marvel_champions.tree.piles.decks import DoneThisWay
from rules.marvel_champions.tree.script import Ability


def is_open(scene: Scene, node: Node) -> bool:
    """Whether it speaks of a card or a player that an earlier instruction has yet to settle."""
    nodes = list(node.walk())
    own = {getattr(each, "binding", "") for each in nodes}
    is_weighed = scene.use.id not in scene.board.uses
    return any(
        is_weighed if isinstance(each, DoneThisWay) else _is_unsettled(scene, each, own)
        for each in nodes
    )


def _is_unsettled(scene: Scene, node: Node, own: set[str]) -> bool:
    if not isinstance(node, Pronoun | PlayerPronoun):
        return False
    if node.refers_to in own or node.refers_to in scene.use.bound:
        return False
    if isinstance(node, Pronoun) and node.otherwise:  # a title, which may yet be searched for
        return is_chosen(node.otherwise) and not scene.candidates(node.otherwise)
    return node.otherwise is None


def in_words(scene: Scene, effect: Effect) -> Text:
    """Only a single instruction's numbers are known: an earlier one may change the next."""
    is_single = not any(isinstance(part, Effect) for part in effect.parts())

    def plain(node: Any) -> Any:
        if isinstance(node, Value) and is_single and not is_open(scene, node):
            return Number(scene.number(node))
        if isinstance(node, Itself | Attached | Pronoun) and not is_open(scene, node):
            found = scene.cards(node)
            if len(found) == 1 and _is_seen(scene, found[0]):
                return ByName(scene.board.shown_code(found[0]))
        return node if isinstance(node, Ability | Rule | Value) else node.mapped(plain)

    return effect.mapped(plain).say()


def _is_seen(scene: Scene, piece: Piece) -> bool:
    return not piece.down and zones.name_of(piece.zone) not in (*zones.FACE_DOWN, "hand")
