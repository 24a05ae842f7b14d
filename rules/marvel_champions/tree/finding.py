"""Looking through a tree that is looked through again and again."""

from functools import lru_cache
from typing import Any

from rules.marvel_champions.tree.base import Node


@lru_cache(maxsize=8192)
def nodes_in(tree: Node, *kinds: type) -> tuple[Any, ...]:
    """Those of these kinds, in the order of the text. The tree itself may be one."""
    return tuple(node for node in tree.walk() if isinstance(node, kinds))
