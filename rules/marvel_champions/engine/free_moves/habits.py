"""Saying "always" or "never" to a card's optional ability, and taking that back."""

from rules.core.agenda import Question
from rules.core.free_moves import CARD, choice, need
from rules.core.views import Shortcut
from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.free_moves.registry import free
from rules.marvel_champions.engine.playing.habits import key_of, optional_abilities
from rules.marvel_champions.engine.playing.windows import OfferAbilities
from rules.marvel_champions.engine.state import NOBODY, Piece

HABITS = {
    "ask": Text("Ask me", "每次询问"),
    "always": Text("Always use", "总是使用"),
    "never": Text("Never use", "从不使用"),
}
NOT_OPTIONAL = Text(
    "This card has no optional ability to ask about.", "这张牌没有需要询问的可选能力。"
)


@free(
    "Use its optional ability", "使用其可选能力", CARD, choice("when", Text("When", "时机"), HABITS)
)
def habit(board: Board, seat: int, piece: Piece, when: str) -> None:
    need(abilities := optional_abilities(board, piece), NOT_OPTIONAL)
    habits = board.state.players[seat].habits
    for key in (key_of(board, piece, ability) for ability in abilities):
        habits.pop(key, None)
        if when != "ask":
            habits[key] = when == "always"


def shortcuts(board: Board, question: Question) -> list[Shortcut]:
    """For a prompt that offers one card's own ability, and nothing else."""
    card = board.asked.source
    if not isinstance(question, OfferAbilities) or card == NOBODY:
        return []
    whens = ("always", "never") if optional_abilities(board, board.pieces[card]) else ()
    return [Shortcut(HABITS[when], "habit", {"card": card, "when": when}) for when in whens]
