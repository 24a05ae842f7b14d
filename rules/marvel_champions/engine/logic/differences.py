"""One number less another."""

from rules.marvel_champions.engine.handlers import counts
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.logic.differences import Difference


@counts(Difference)
def difference(scene: Scene, value: Difference) -> int:
    return max(0, value.whole - scene.number(value.part))
