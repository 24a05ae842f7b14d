"""What a match still has to do, as a stack of small frozen records.

Because the stack is data, a match can be copied or saved at any prompt, also in the middle of an
effect. A task is saved under its class's name, so those names and fields are a stored format.
"""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Self

from msgspec import Struct

from rules.core.views import Move, Prompt

DONE: Move = ("done",)


class Task(Struct, frozen=True, tag=True, omit_defaults=True):
    def run(self, match: Any) -> None:
        """Do it. The task has already left the agenda."""
        raise NotImplementedError

    def without_secrets(self) -> Self:
        """The task as other seats know it."""
        return self


class Question(Task, frozen=True):
    """A decision. With no answer open it is dropped, and with one it answers itself."""

    seat: int

    half_chosen: ClassVar[bool] = False  # part of an action that has changed nothing yet
    between_actions: ClassVar[bool] = False  # nothing on the agenda refers to a hidden card

    def offer(self, match: Any) -> Sequence[Move]:
        raise NotImplementedError

    def answer(self, match: Any, move: Any) -> None:
        raise NotImplementedError

    def prompt(self, match: Any, moves: Sequence[Any]) -> Prompt:
        raise NotImplementedError

    def rests(self, match: Any) -> bool:
        """Whether to wait even with one answer, so that a person can make free moves."""
        return False

    def unasked(self, match: Any, moves: Sequence[Move]) -> Move:
        """The answer for a seat that the rules give no say just now."""
        return moves[0]

    def forfeit(self, match: Any) -> None:
        """What happens in place of an answer once the seat is out of the game."""

    def idle(self, match: Any, moves: Sequence[Move]) -> Move:
        """The answer that does least."""
        return moves[-1]

    def reveals(self, match: Any) -> Sequence[int]:
        """Hidden cards that the seat may look through while it decides."""
        return ()


class Event(NamedTuple):
    """Something that card text can wait for. `was` has the states that the card has since lost."""

    name: str
    card: int
    seat: int
    was: tuple[str, ...] = ()


def work_through(match: Any) -> None:
    """Do tasks, and answer what needs no asking, until a seat must decide or the game ends."""
    agenda = match.agenda
    while True:
        match.check_end()
        if match.outcome is not None:
            match.to_act, match.moves = None, ()
            return
        task = agenda.pop()
        if not isinstance(task, Question):
            task.run(match)
            continue
        if task.between_actions and match.state.exposed:
            match.reshuffle_ids()
        if task.seat in match.state.out:
            task.forfeit(match)
        elif not (moves := task.offer(match)):
            continue
        elif not match.has_a_say(task.seat):
            task.answer(match, task.unasked(match, moves))
        elif len(moves) == 1 and not task.rests(match):
            task.answer(match, moves[0])
        else:
            agenda.append(task)
            match.to_act, match.moves = task.seat, moves
            return


def tasks_in(*packages: str) -> list[type[Task]]:
    """Every kind of task that these packages define."""
    found, unvisited = [], [Task]
    while unvisited:
        task = unvisited.pop()
        unvisited += task.__subclasses__()
        if task.__module__.startswith(packages):
            found.append(task)
    return found


def seat_word(seat: int) -> str:
    """A seat inside a move, where a bare number would be a card."""
    return f"p{seat + 1}"


def seat_named(word: str) -> int:
    return int(word[1:]) - 1
