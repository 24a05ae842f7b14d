"""Reading a tree's numbers and conditions without a look at any hidden card."""

from typing import Any, Final

from rules.hero_rush.engine.abilities import Check
from rules.hero_rush.engine.effects import conditions, quantities
from rules.hero_rush.text import tree

TYPICAL: Final = {"power": 3000, "level": 3}
TYPICAL_COUNT: Final = 2
LIKELY: Final = tree.Compare(0, "==", 0)


def is_hidden(place: tree.Place) -> bool:
    """Whether the player whose text names this place cannot see into it."""
    return place.zone.startswith("deck") or (place.zone == "hand" and place.side != "you")


def quantity(node: tree.Quantity) -> quantities.Number:
    return quantities.quantity(tree.rewrite(node, _guess))


def condition(node: tree.Condition) -> Check:
    return conditions.condition(tree.rewrite(node, _guess))


def _guess(node: tree.Node) -> Any:
    match node:
        case tree.X(value):
            return value
        case tree.Count(tree.Select(tree.Area(), filters=(), bind=""), None):
            return node  # the size of a pile is public
        case tree.Count() | tree.LargestGroup() if _is_unknown(node):
            return TYPICAL_COUNT
        case tree.Total(stat=stat) | tree.Peak(stat=stat) if _is_unknown(node):
            return TYPICAL.get(stat, 1)
        case tree.Exists() | tree.Is() | tree.Alike() if _is_unknown(node):
            return LIKELY
    return node


def _is_unknown(node: tree.Node) -> bool:
    """Whether it rests on cards that someone cannot see, or on what has yet to happen."""
    return any(
        isinstance(part, tree.Affected | tree.Payment)
        or (isinstance(part, tree.Place) and (is_hidden(part) or part.zone == "hand"))
        for part in tree.walk(node)
    )
