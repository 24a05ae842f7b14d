"""What a handler takes and gives, read from its annotations."""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")

Created = Annotated[T, 201]
Accepted = Annotated[T, 202]


class Signature(NamedTuple):
    arguments: dict[str, Any]
    answers: list[tuple[int, Any]]  # each status, with the type that is sent under it

    def status_of(self, answer: object) -> int:
        for status, kind in self.answers:
            if isinstance(answer, get_origin(kind) or kind):
                return status
        raise TypeError(f"The handler's annotation does not allow {type(answer)}.")


@cache
def signature_of(handler: Callable[..., Any]) -> Signature:
    hints = get_type_hints(handler, include_extras=True)
    returned = hints.pop("return", None)
    kinds = get_args(returned) if get_origin(returned) in (Union, UnionType) else [returned]
    return Signature(hints, [*map(_with_status, kinds)])


def _with_status(kind: Any) -> tuple[int, Any]:
    if get_origin(kind) is Annotated:
        return kind.__metadata__[0], kind.__origin__
    return 204 if kind is NoneType else 200, kind
