"""What follows at once when constant text changes a card, with nothing else to set it off."""

from collections.abc import Callable
from typing import Final

from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import filed, rules_filed
from rules.marvel_champions.engine.constants.queries import keyword, stat
from rules.marvel_champions.engine.occurrences.harm import Defeat
from rules.marvel_champions.engine.occurrences.piles import Entering
from rules.marvel_champions.engine.occurrences.scenarios import Completion
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.engine.wording import STATUS_NAMES
from rules.marvel_champions.tree.constants.changes import Gains, Gets, SharesKeywords

HINDRANCES: Final = ("stunned", "confused")

SHEDS = Text(
    "{card} is stalwart, and is no longer {status}.", "{card}具有坚毅，不再处于{status}状态。"
)


def duties(board: Board) -> list[Callable[[Board], None]]:
    """Those that the rules in force could call for."""
    rules = board.recalled[rules_filed]
    found: list[Callable[[Board], None]] = []
    if (Gains, "stalwart") in rules or _may_have_stalwart_villain(board):
        found.append(_keep_stalwart)
    if (Gets, "health") in rules:
        found.append(_defeat_the_spent)
    if (Gets, "threat") in rules:
        found.append(_complete_the_reached)
    return found


def _may_have_stalwart_villain(board: Board) -> bool:
    for villain in board.cards("villain"):
        if "stalwart" in board.printed(villain).keywords:
            return True
    return SharesKeywords in board.recalled[rules_filed]


def _keep_stalwart(board: Board) -> None:
    # A stalwart villain may inherit statuses from the one whose place he takes.
    for piece in board.in_play() if filed(board, (Gains, "stalwart")) else board.cards("villain"):
        if piece.statuses:
            _shed_statuses(board, piece)


def _defeat_the_spent(board: Board) -> None:
    for entry in filed(board, (Gets, "health")):
        if _has_no_hit_points(board, piece := entry.scene.card) and _is_due(board, piece, Defeat):
            board.cause(Defeat(target=piece.id))


def _complete_the_reached(board: Board) -> None:
    for scheme in board.cards("main_scheme"):
        is_reached = "threat" in board.definition(scheme).stats
        is_reached = is_reached and stat(board, scheme, "threat") <= scheme.threat
        if is_reached and _is_due(board, scheme, Completion):
            board.cause(Completion(seat=board.state.first, target=scheme.id))


def _shed_statuses(board: Board, piece: Piece) -> None:
    for status in HINDRANCES:
        if status in piece.statuses and keyword(board, piece, "stalwart"):
            del piece.statuses[status]
            board.say(SHEDS, card=piece, status=STATUS_NAMES[status])


def _has_no_hit_points(board: Board, piece: Piece) -> bool:
    """An ally whose own text gives it all that it has."""
    is_so = board.kind(piece) == terms.ALLY and not board.definition(piece).number("health")
    return is_so and board.is_in_play(piece) and not stat(board, piece, "health")


def _is_due(board: Board, piece: Piece, kind: type) -> bool:
    """Not before it has arrived, and not twice."""
    latest = (it for it in reversed(board.occurrences.values()) if it.target == piece.id)
    last = next((it for it in latest if isinstance(it, Entering | kind)), None)
    return last is None or (isinstance(last, Entering) and last.id not in board.under_way)
