"""Gives each pronoun the name of the phrase that it stands for."""

from rules.marvel_champions.tree.base import Node


def bound(parts: tuple[Node, ...], kind: str) -> tuple[Node, ...]:
    """One paragraph's abilities and rules, on a face of this kind. Raises Stopped."""
    return parts
