"""A game in progress: the few functions that tables, bots and scenarios all work through."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Self

from rules.core.positions import Position
from rules.core.views import LogLine, Move, Outcome, View
from rules.core.wording import Refusal, Text

GAME_OVER = Text("The game is over.", "对局已结束。")
NOT_YOUR_DECISION = Text("Another seat must decide first.", "请等待其他座位先做决定。")
NOT_OFFERED = Text("That move is not open to you now.", "现在不能进行该操作。")


class IllegalMove(Refusal):
    code = "illegal_move"


class Match(ABC):
    """The whole state, random generator included.

    A match always rests at a prompt with two or more answers, or at its end: the engine takes
    forced answers itself. The exception is a prompt that gives a person room for free moves.
    Card ids are dealt out at random, so an id says nothing about a hidden card.
    """

    __slots__ = ()

    seats: int
    turn: int  # from 1, counting every seat's turns
    to_act: int | None  # None once the game is over
    outcome: Outcome | None
    log: list[LogLine] | None  # lines since the caller last emptied it; None writes none

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]: ...

    @abstractmethod
    def play(self, move: Move) -> None:
        """Carry out one of `legal_moves()`, unchecked, and run on to the next prompt."""

    @abstractmethod
    def view(self, seat: int) -> View:
        """The one exit for hidden information."""

    @abstractmethod
    def free_move(self, seat: int, verb: str, arguments: dict[str, Any]) -> None:
        """Carry out one of `TableRules.free_moves`, or raise IllegalMove with nothing changed."""

    @abstractmethod
    def concede(self, seat: int) -> None: ...

    @abstractmethod
    def copy(self) -> Self:
        """An independent match in the same state, which writes no log."""

    @abstractmethod
    def redeal(self, seat: int, rng: Random) -> Self:
        """A copy in which all that `seat` cannot see is dealt afresh.

        The result depends only on `rng` and on what the seat knows (deck lists are open), so a
        bot that looks ahead on it cannot cheat.
        """

    def imagine(self, seat: int, rng: Random) -> Self:
        """A redeal that leaves in place the hidden cards that the seat saw and can still trace."""
        return self.redeal(seat, rng)

    @abstractmethod
    def save(self) -> dict[str, Any]:
        """`saving.sealed` values for `TableRules.load`: with a format, without card definitions."""

    @abstractmethod
    def position(self) -> Position:
        """Where everything lies, hidden cards included, for a scenario file."""

    def spell(self, move: Move) -> tuple[str | int, ...]:
        """A legal move in a scenario's words. Every int in the result is a card's id."""
        return move

    def spell_in_full(self, move: Move) -> tuple[str | int, ...]:
        """The same, with any last words that `spell` drops because no other move is like it."""
        return self.spell(move)

    def known_as(self, seat: int, card: int) -> int:
        """The id that a card has in a seat's view and moves."""
        return card

    def result(self, seat: int) -> float:
        """1 for a seat that has won and 0 for one that has lost; an even share if nobody has."""
        if self.outcome is None or not self.outcome.winners:
            return 1 / self.seats
        return seat in self.outcome.winners

    def knocked_out(self) -> Sequence[int]:
        """The seats that the others play on without."""
        return ()

    def round_number(self) -> int | None:
        """Where players count rounds, and not each seat's turns."""
        return None

    def why_not(self, seat: int, move: Move) -> Text:
        """Why a move is not legal. `("card", id)` asks why nothing is offered for that card."""
        return NOT_OFFERED

    def apply(self, seat: int, move: Move) -> None:
        """Play a move that came from outside."""
        if self.to_act is None:
            raise IllegalMove(GAME_OVER)
        if seat != self.to_act:
            raise IllegalMove(NOT_YOUR_DECISION)
        if move not in self.legal_moves():
            raise IllegalMove(self.why_not(seat, move))
        self.play(move)
