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
    base.Rule: (handlers.ENFORCED,),
}


def first_unplayable(parts: Iterable[Node], kind: str) -> Node | None:
    """`kind` is that of the face on which they are printed."""
    load_topics()
    nodes = [node for part in parts for node in part.walk()]
    return next(
        (node for node in nodes if not (_runs(node, kind) and _has_needs(node, nodes))), None
    )


def _has_needs(node: Node, paragraph: list[Node]) -> bool:
    """Some nodes mean nothing without one of the kinds in their NEEDS, as "the rest" does."""
    needs = getattr(node, "NEEDS", ())
    return not needs or any(isinstance(other, needs) for other in paragraph)


def _runs(node: Node, kind: str) -> bool:
    for category, registers in NEEDED.items():
        if isinstance(node, category) and not any(type(node) in each for each in registers):
            return False
    check = handlers.supports.get(type(node))
    return check is None or check(node, kind)
