"""A card as a bag of words, made from its stats and its effect trees and never from its number."""

from collections.abc import Iterator
from typing import Any, Final

STAT: Final = "stat "  # how the words begin that do not come from a card's text
TAGS: Final = ("is", "type")  # the fields in which a tree's JSON names a node's class
HEADINGS: Final = ("verb", "kind", "mode", "name", "counter", "stat")  # these refine that name
PROSE: Final = frozenset({"text", "english", "bind", "label", "labels"})
SIZES: Final = (1, 2, 3, 4, 6, 10, 1000, 2000, 3000, 5000)


def of_stats(**stats: float) -> dict[str, float]:
    return {STAT + name: value for name, value in stats.items() if value}


def of_tree(program: Any) -> dict[str, float]:
    """Each fact of a tree in JSON, alone and under each node that it is inside."""
    return dict.fromkeys(_walk(program, "", ()), 1)


def _walk(part: Any, field: str, outer: tuple[str, ...]) -> Iterator[str]:
    if isinstance(part, list | tuple):
        for item in part:
            yield from _walk(item, field, outer)
    elif isinstance(part, dict):
        names = [part[key] for key in (*TAGS, *HEADINGS) if isinstance(part.get(key), str)]
        node = ":".join(names[:2] or [field])
        if "zone" in part and "side" in part:  # whose zone it is changes the meaning
            node += f":{part['side']}:{part['zone']}"
        yield from _in_context(node, outer)
        for name, child in part.items():
            if name not in PROSE and name not in TAGS:
                yield from _walk(child, name, (*outer, node))
    elif isinstance(part, int):
        size = max((size for size in SIZES if size <= abs(part)), default=0)
        yield from _in_context(f"{field}{'-' if part < 0 else '+'}", outer[-2:])
        yield from _in_context(f"{field}={-size if part < 0 else size}", outer[-1:])
    elif isinstance(part, str) and part.isascii():  # the rest are names and traits
        yield from _in_context(f"{field}={part}", outer[-1:])


def _in_context(word: str, outer: tuple[str, ...]) -> Iterator[str]:
    yield word
    yield from (f"{node}>{word}" for node in outer)
