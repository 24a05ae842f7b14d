"""How this engine puts a question: as options, each of which names the tasks that follow."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final

from msgspec import Struct
from msgspec.structs import replace

from rules.core.agenda import Question, Task
from rules.core.views import CardView, Choice, Move, Prompt
from rules.core.wording import Text
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.library import library

if TYPE_CHECKING:
    from rules.marvel_champions.engine.board import Board


UNWORDED: Final = Text("", "")


class Option(Struct):
    choice: Choice
    then: tuple[Task, ...]
    wording: Callable[[], Text] | None = None  # of a label that is costly, and so `UNWORDED`

    def label(self) -> Text:
        return self.wording() if self.wording else self.choice.label

    def followed_by(self, *tasks: Task) -> "Option":
        return Option(self.choice, self.then + tasks, self.wording)


def option(move: Move, label: Text, *then: Task, card: int | None = None) -> Option:
    return Option(Choice(move, label, card), then)


def worded_later(
    move: Move, wording: Callable[[], Text], *then: Task, card: int | None = None
) -> Option:
    """An option whose label is worked out only if somebody reads the prompt."""
    return Option(Choice(move, UNWORDED, card), then, wording)


def on_card(verb: str, card: int, label: Text, *then: Task) -> Option:
    """An answer that is given by tapping a card."""
    return Option(Choice((verb, card), label, card), then)


def ending(verb: str, label: Text, *then: Task) -> Option:
    """The answer that moves on."""
    return Option(Choice((verb,), label, ends=True), then)


class Ask(Struct):
    """With one option it is answered unasked, unless it `pauses` for free moves."""

    text: Text | Callable[[], Text]  # a function is called only if somebody reads the prompt
    options: list[Option]
    source: int = NOBODY
    shown: Sequence[int] = ()
    picked: Sequence[int] = ()
    cancellable: bool = False
    pauses: bool = False
    copied: bool = False  # from another board, which its functions would speak of

    def worded(self) -> Text:
        return self.text() if callable(self.text) else self.text


NOTHING_ASKED = Ask(UNWORDED, [])


class Decision(Question, frozen=True):
    def ask(self, board: "Board") -> Ask | None:
        """The question or, once nothing is left to ask, what has been decided.

        It never both asks and changes the board: it is put afresh after each load and free move.
        """
        raise NotImplementedError

    def offer(self, board: "Board") -> Sequence[Move]:
        if (ask := self.ask(board)) is None:
            board.asked = NOTHING_ASKED
            return ()
        board.asked = ask
        return [each.choice.move for each in ask.options]

    def rests(self, board: "Board") -> bool:
        return board.asked.pauses

    def answer(self, board: "Board", move: Move) -> None:
        for each in board.asked.options:
            if each.choice.move == move:
                board.planned += each.then
                return
        raise ValueError(f"{move} is no answer to {self}.")

    def prompt(self, board: "Board", moves: Sequence[Move]) -> Prompt:
        if board.asked.copied:
            self.offer(board)
        ask, looked_up = board.asked, library(board.pool).looked_up
        return Prompt(
            looked_up(ask.worded()),
            [replace(each.choice, label=looked_up(each.label())) for each in ask.options],
            None if ask.source == NOBODY else board.shown_code(board.pieces[ask.source]),
            [CardView(card, board.shown_code(board.pieces[card])) for card in ask.shown],
            list(ask.picked),
            ask.cancellable and board.state.nothing_revealed,
        )


class Pause(Decision, frozen=True):
    """A stop at which a player may also use abilities, once for each card."""

    reacted: tuple[int, ...] = ()
