"""What every node has in common, and the words that nodes are made of."""

from collections.abc import Callable, Iterator
from operator import eq, ge, gt, le, lt, ne
from typing import Any, Literal

import msgspec
from msgspec.structs import astuple

# "you" controls the ability's card. "own" is each moved card's own side: its controller on the
# field, its owner off it. "that" is the player whom the enclosing `AsPlayer` singled out.
Side = Literal["you", "enemy", "both", "own", "that"]
# "field" is the battle zone and the Base. "anywhere" occurs only in events.
Zone = Literal[
    "field", "battle", "vanguard", "flank", "rearguard", "base",
    "hand", "deck", "deck_top", "deck_bottom", "retreat", "void", "timeline", "anywhere",
]  # fmt: skip
# On the field a "character" is face up and holds a place, while a "card" may also be face down
# or an attachment (which is in its host's zone). Off the field the two words mean the same.
Noun = Literal["character", "card", "face_down", "attachment"]
StatName = Literal["level", "power", "range"]
Attribute = Literal["level", "power", "range", "name", "color"]
Operator = Literal["==", "!=", "<", "<=", ">", ">="]
OPERATORS: dict[Operator, Callable[[int, int], bool]] = {
    "==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge,
}  # fmt: skip
Keyword = Literal[
    "response", "intercept", "double_strike", "assault",
    "air_raid", "unique", "quick_attack", "onslaught",
]  # fmt: skip
AbilityKind = Literal["trigger", "continuous", "activate", "response_activate"]
Phase = Literal["action", "battle", "response"]
ActVerb = Literal[
    "retreat", "trim", "discard", "reveal", "look", "cover", "flip", "turn_over",
    "base_move", "battle_move",
]  # fmt: skip
PutVerb = Literal["place", "set", "move", "detach", "return"]


class Node(msgspec.Struct, frozen=True, tag=True, tag_field="is", omit_defaults=True):
    """Any part of a tree."""


def walk(part: object) -> Iterator[Node]:
    """Every node in a tree, parents first."""
    waiting = [part]
    while waiting:
        if isinstance(part := waiting.pop(), Node):
            yield part
            waiting += astuple(part)[::-1]
        elif isinstance(part, tuple):
            waiting += part[::-1]


def rewrite(part: Any, change: Callable[[Node], Node]) -> Any:
    """A copy of a tree in which `change` has had every node, children first."""
    if isinstance(part, Node):
        return change(type(part)(*rewrite(astuple(part), change)))
    if isinstance(part, tuple):
        return tuple(rewrite(child, change) for child in part)
    return part
