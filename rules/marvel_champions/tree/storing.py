"""Turns JSON values back into trees, and into the engine's records that hold trees.

msgspec writes them. It reads only closed unions, and here each topic adds kinds of its own.
"""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from msgspec import Struct, json

from rules.marvel_champions import tree
from rules.marvel_champions.tree.base import Node
from rules.marvel_champions.tree.script import Script


def import_all(*packages: Any) -> None:
    for package in packages:
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)


def kinds_of(base: type[Struct]) -> dict[str, Any]:
    """Every subclass that this game defines, by name."""
    found: dict[str, Any] = {}
    unvisited = base.__subclasses__()
    while unvisited:
        kind = unvisited.pop()
        unvisited += kind.__subclasses__()
        is_ours = kind.__module__.startswith("rules.marvel_champions")
        if is_ours and found.setdefault(kind.__name__, kind) is not kind:
            raise TypeError(f"{kind} and {found[kind.__name__]} would be saved alike.")
    return found


@cache
def node_kinds() -> dict[str, type[Node]]:
    import_all(tree)
    return {name: kind for name, kind in kinds_of(Node).items() if ".tree." in kind.__module__}


def revived(value: Any, kinds: dict[str, dict[str, Any]] | None = None) -> Any:
    """`kinds` has the classes by the field that names them. Every list becomes a tuple."""
    kinds = kinds or {"is": node_kinds()}
    if isinstance(value, list | tuple):
        return tuple(revived(each, kinds) for each in value)
    if not isinstance(value, dict):
        return value
    fields = {key: revived(each, kinds) for key, each in value.items()}
    tag = next((tag for tag in kinds if tag in fields), None)
    return kinds[tag][fields.pop(tag)](**fields) if tag else fields


def as_program(scripts: list[Script]) -> str:
    """One string, which in a catalogue of thousands takes a tenth of the memory of JSON values."""
    return json.encode(scripts).decode()


def scripts_of(program: str) -> tuple[Script, ...]:
    scripts: tuple[Script, ...] = revived(json.decode(program))
    return scripts
