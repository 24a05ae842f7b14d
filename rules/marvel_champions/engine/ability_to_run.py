"""Whether the engine can run a tree. A card is automated only if it says so."""

from collections.abc import Container, Iterable
from typing import Final

from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.topics import load_topics
from rules.marvel_champions.tree import base
from rules.marvel_champions.tree.base import Node

NEEDED: Final[dict[type, tuple[Container[type], ...]]] = {
    base.Cards: (handlers.finds_cards,),
    base.Players: (handlers.finds_players,),
    base.Place: (handlers.finds_piles,),
    base.Value: (handlers.counts,),
    base.Condition: (handlers.tests,),
    base.Event: (handlers.EVENTS,),
    base.Effect: (handlers.carries_out,),
    base.Rule: (handlers.ENFORCED, handlers.unfolds),
}


def first_unplayable(parts: Iterable[Node], kind: str) -> Node | None:
    """`kind` is that of the face on which they are printed."""
    load_topics()
    return next((node for part in parts for node in part.walk() if not _runs(node, kind)), None)


def _runs(node: Node, kind: str) -> bool:
    for category, registers in NEEDED.items():
        if isinstance(node, category) and not any(type(node) in each for each in registers):
            return False
    check = handlers.supports.get(type(node))
    return check is None or check(node, kind)
