"""Keeping what has been worked out, for as long as its subject stays the same."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar
from weakref import ref

Subject = TypeVar("Subject")
T = TypeVar("T")


class Memo(dict[Any, Any], Generic[Subject]):
    """`memo[work_out]` is `work_out(subject)`, which is called only the first time.

    A face's memo is never out of date, a census's goes with it in `Board.recount`, and a board's
    is emptied in `Board.changed`. Nobody may change what a memo gives.
    """

    __slots__ = ("subject",)

    def __init__(self, subject: Subject) -> None:
        self.subject = ref(subject)  # weakly, so that a game is freed as soon as it is dropped

    def __missing__(self, work_out: Callable[[Subject], T]) -> T:
        found = self[work_out] = work_out(self.subject())  # type: ignore[arg-type]
        return found

    if TYPE_CHECKING:

        def __getitem__(self, work_out: Callable[[Subject], T]) -> T: ...
