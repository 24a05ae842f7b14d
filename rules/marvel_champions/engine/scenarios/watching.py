"""Text with no heading that takes effect as soon as its condition holds."""

from collections.abc import Callable

from rules.core.agenda import Task
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants import upkeep
from rules.marvel_champions.engine.constants.in_force import in_force, rules_filed
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.records import Use
from rules.marvel_champions.engine.scenarios import leading
from rules.marvel_champions.engine.scenarios.extra_decks import turn_up_top_cards
from rules.marvel_champions.engine.scenarios.splitting import complete_deserted
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.tree.scenarios.sets import TopCardInPlay
from rules.marvel_champions.tree.scenarios.stages import AsSoonAs


class TookEffect(Task, frozen=True):
    """While this waits on the agenda, the card's text is not set off a second time."""

    card: int

    def run(self, board: Board) -> None:
        """Leaving the agenda is all that it does."""


def duties(board: Board) -> list[Callable[[Board], None]]:
    """What is to be seen to after each occurrence, with these cards in play. Mostly nothing."""
    found, kinds = upkeep.duties(board), board.census.kinds
    if leading.is_in_question(board):
        found.append(leading.settle)
    if TopCardInPlay in kinds:
        found.append(turn_up_top_cards)
    if board.state.has_areas:
        found.append(complete_deserted)
    if AsSoonAs in board.recalled[rules_filed]:
        found.append(_set_off)
    return found


@enforces(AsSoonAs)
def _set_off(board: Board) -> None:
    for scene, rule in in_force(board, AsSoonAs):
        if _is_arriving(board, scene.card.id) or not scene.holds(rule.condition):
            continue
        if (end := TookEffect(scene.card.id)) not in (*board.agenda, *board.planned):
            seat = board.state.first if scene.seat == NOBODY else scene.seat
            Scene(board, board.begin(Use(seat=seat, card=scene.card.id))).do(rule.effect)
            board.then(end)


def _is_arriving(board: Board, card: int) -> bool:
    """It does not yet have all that it enters play with."""
    entering = board.innermost(Entering)
    return entering is not None and entering.target == card and entering.stage != "after"
