"""Standard and expert mode."""

from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import enforces, tests
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.tree.piles.table import InMode, ModeOnly


@tests(InMode)
def in_mode(scene: Scene, condition: InMode) -> bool:
    return scene.board.state.expert == (condition.mode == "expert")


@enforces(ModeOnly)
def suits(face: Definition, expert: bool) -> bool:
    return ModeOnly("standard" if expert else "expert") not in face.script.rules
