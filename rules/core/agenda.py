"""What a match still has to do, as a stack of small frozen records, and the loop that does it.

Because the stack is data, a match can be copied or saved at any prompt, also in the middle of an
effect. A task is saved under its class's name, so those names and fields are a stored format.
Every method takes `game`: whatever the engine writes its rules against.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, ClassVar, Protocol, Self

from msgspec import Struct

from rules.core.views import Move, Prompt


class Task(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    # The loop reads these of every task, which is several times quicker than `isinstance`.
    HAS_SEAT: ClassVar[bool] = False
    ASKS: ClassVar[bool] = False

    def run(self, game: Any, /) -> None:
        """Do it. The task has already left the agenda."""
        raise NotImplementedError

    def without_secrets(self) -> Self:
        """The task as other seats know it."""
        return self


class SeatTask(Task, frozen=True):
    """A task for one player, which is not done once they are out of the game."""

    HAS_SEAT = True
    seat: int

    def forfeit(self, game: Any, /) -> None:
        """What happens instead."""


class Question(SeatTask, frozen=True):
    """A decision. With no answer open it is dropped, and with one it answers itself."""

    ASKS = True

    def offer(self, game: Any, /) -> Sequence[Move]:
        raise NotImplementedError

    def answer(self, game: Any, move: Any, /) -> None:
        raise NotImplementedError

    def prompt(self, game: Any, moves: Sequence[Any], /) -> Prompt:
        raise NotImplementedError

    def rests(self, game: Any, /) -> bool:
        """Whether to wait even with one answer, so that a person can make free moves."""
        return False

    def forced(self, game: Any, moves: Sequence[Move], /) -> Move | None:
        """The answer that is taken without asking, if there is one."""
        return moves[0] if len(moves) == 1 and not self.rests(game) else None


class HasAgenda(Protocol):
    agenda: list[Task]  # the next task is last

    def due_tasks(self) -> Iterator[Task]:
        """Takes tasks off the agenda, one by one, until the game is over."""

    def is_out(self, seat: int) -> bool: ...


def work_through(game: HasAgenda) -> Sequence[Move]:
    """Run on until a seat must decide, and return its moves: none once the game is over."""
    task: Any
    moves: Sequence[Move]
    for task in game.due_tasks():
        if task.HAS_SEAT and game.is_out(task.seat):
            task.forfeit(game)
        elif not task.ASKS:
            task.run(game)
        elif moves := task.offer(game):
            if (move := task.forced(game, moves)) is None:
                game.agenda.append(task)
                return moves
            task.answer(game, move)
    return ()


@cache
def agenda_type(*packages: str) -> Any:
    """The type for msgspec to load an agenda as: a list of any tasks that these packages define."""
    found, unvisited = [], [Task]
    while unvisited:
        task = unvisited.pop()
        unvisited += task.__subclasses__()
        if task.__module__.startswith(packages):
            found.append(task)
    return list[reduce(or_, found)]  # type: ignore[misc]
