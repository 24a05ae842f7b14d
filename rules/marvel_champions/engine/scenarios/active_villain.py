"""Which of several villains holds the active counter."""

from rules.core.wording import Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.handlers import carries_out, finds_cards, follows
from rules.marvel_champions.engine.nouns.filters import ranks
from rules.marvel_champions.engine.occurrences.piles import Leaving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.piles.table import (
    ByActivationOrder,
    MoveActiveCounter,
    NextVillain,
)

IS_ACTIVE = Text("{card} is now the active villain.", "{card}成为当前反派。")


def activation_order(board: Board, villain: Piece) -> int:
    """The number among its traits or, with none, its place in the row."""
    printed = (trait[-1] for trait in board.printed(villain).traits)
    row = board.pile("villain")
    place = row.index(villain.id) if villain.id in row else len(row)
    return next((int(word) for word in printed if word.isdecimal()), place)


def next_villain(board: Board) -> Piece | None:
    """After the holder of the counter, who may have left play, and round to the first."""
    row = sorted(board.cards("villain"), key=lambda each: activation_order(board, each))
    if (holder := board.state.active_villain) != NOBODY:
        last = activation_order(board, board.pieces[holder])
        row.sort(key=lambda each: activation_order(board, each) <= last)
    return row[0] if row else None


def make_active(board: Board, villain: Piece) -> None:
    if board.state.active_villain != villain.id:
        board.state.active_villain = villain.id
        board.changed()
        board.say(IS_ACTIVE, card=villain)


@follows(Leaving)
def pass_counter_on(board: Board, it: Leaving) -> None:
    if it.target == board.state.active_villain and it.target not in board.pile("villain"):
        if villain := next_villain(board):
            make_active(board, villain)
        else:
            board.state.active_villain = NOBODY


@finds_cards(NextVillain)
def the_next_villain(scene: Scene, phrase: NextVillain) -> list[Piece]:
    return [villain] if (villain := next_villain(scene.board)) else []


@ranks(ByActivationOrder)
def by_order(scene: Scene, word: ByActivationOrder, pieces: list[Piece]) -> list[Piece]:
    row = sorted(pieces, key=lambda each: activation_order(scene.board, each))
    return row[:1] if word.end == "lowest" else row[-1:]


@carries_out(MoveActiveCounter)
def move_active_counter(scene: Scene, effect: MoveActiveCounter) -> None:
    make_active(scene.board, scene.cards(effect.target)[0])
