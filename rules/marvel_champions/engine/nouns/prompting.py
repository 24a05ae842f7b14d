"""Words an effect for a prompt, with its numbers worked out and its cards named."""

from functools import lru_cache
from itertools import repeat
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

Reference = Pronoun | PlayerPronoun | DoneThisWay


def is_open(scene: Scene, node: Node) -> bool:
    """Whether it speaks of a card or a player that an earlier instruction has yet to settle."""
    references = references_in(node)
    return bool(references) and any(map(_is_unsettled, repeat(scene), references))


@lru_cache(maxsize=4096)
def references_in(node: Node) -> list[Reference]:
    """Its words that look back to something outside it."""
    own = {getattr(each, "binding", "") for each in node.walk()}
    found = (each for each in node.walk() if isinstance(each, Reference))
    return [each for each in found if isinstance(each, DoneThisWay) or each.refers_to not in own]


def _is_unsettled(scene: Scene, node: Reference) -> bool:
    if isinstance(node, DoneThisWay):
        return scene.use.id not in scene.board.uses  # the ability is only being weighed
    if node.refers_to in scene.use.bound:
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

    return _said(effect.mapped(plain))


@lru_cache(maxsize=1024)
def _said(effect: Effect) -> Text:
    return effect.say()


def _is_seen(scene: Scene, piece: Piece) -> bool:
    return not piece.down and zones.name_of(piece.zone) not in (*zones.FACE_DOWN, "hand")
