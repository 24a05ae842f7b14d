"""Amounts that are a share of what there is."""

from typing import Final

from rules.marvel_champions.engine.handlers import counts
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.base import Value
from rules.marvel_champions.tree.harm.effects import AllOfIt

ANY_AMOUNT: Final = 999  # more than a game ever holds


@counts(AllOfIt)
def all_of_it(scene: Scene, value: AllOfIt) -> int:
    return ANY_AMOUNT


def out_of(scene: Scene, value: Value, held: int) -> int:
    """How much of what is held an amount asks for."""
    return max(0, held - value.but) if isinstance(value, AllOfIt) else scene.number(value)
