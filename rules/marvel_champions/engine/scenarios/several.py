"""What "the villain" and "the main scheme" mean where there are several."""

from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.scenarios.areas import area_at, within
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.scenarios.several import AppliesToEachScheme, OwnEncounterDecks


@enforces(AppliesToEachScheme)
def encounter_schemes(board: Board, seat: int = NOBODY) -> list[Piece]:
    """The main schemes that encounter cards act on. `leading` keeps the one that leads first."""
    schemes = board.cards("main_scheme")
    if area := area_at(board, seat):
        schemes = within(board, area, schemes)
    return schemes if schemes[1:] and any(in_force(board, AppliesToEachScheme)) else schemes[:1]


def main_schemes_meant(scene: Scene) -> list[Piece] | None:
    """None where a player picks one."""
    if scene.card.owner == NOBODY:
        return encounter_schemes(scene.board, scene.seat)
    return None if _is_triggered(scene) else scene.board.cards("main_scheme")[:1]


def villains_meant(scene: Scene) -> list[Piece]:
    """The active one, or all of those among which a player picks."""
    board, villains = scene.board, scene.board.cards("villain")
    is_picked = scene.card.owner != NOBODY and _is_triggered(scene)
    if is_picked and not any(in_force(board, OwnEncounterDecks)):
        return villains
    return board.active_among(villains)


def _is_triggered(scene: Scene) -> bool:
    """An ability is, even while it is only being weighed; lasting text is not."""
    return bool(scene.use.timing) or not scene.board.script(scene.card).rules
