"""Carrying out an effect: its cards and players are chosen, and then it is done."""

from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.handlers import finds_cards, finds_players, runs
from rules.marvel_champions.engine.scene import Do, Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.base import Effect, Itself, You


@finds_cards(Itself)
def itself(scene: Scene, phrase: Itself) -> list[Piece]:
    return [scene.card]


@finds_players(You)
def you(scene: Scene, phrase: You) -> list[int]:
    return [scene.seat]


def can_do(scene: Scene, effect: Effect, in_full: bool = False) -> bool:
    """Whether it would change anything or, `in_full`, could be paid as a cost."""
    test = handlers.is_possible.get(type(effect))
    return test is None or test(scene, effect, in_full)


@runs(Do)
def do(scene: Scene, effect: Effect) -> None:
    board, use = scene.board, scene.use
    planned, missed = len(board.planned), use.missed
    handlers.carries_out[type(effect)](scene, effect)
    # What was planned counts for itself, once it has happened.
    use.done += len(board.planned) == planned and use.missed == missed
