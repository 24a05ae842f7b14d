"""Long lists, a page at a time."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Generic, NamedTuple, TypeVar
from urllib.parse import urlencode

from django.db.models import QuerySet
from django.http import Http404
from msgspec import Meta, Struct
from rest_framework.request import Request

from longbox.api.inputs import from_form

T = TypeVar("T")
Count = Annotated[int, Meta(ge=1, lt=10**9)]

PAGE_SIZE = 60
MAX_PAGE_SIZE = 500


class Paging(Struct):
    page: Count = 1
    page_size: Annotated[Count, Meta(description=f"At most {MAX_PAGE_SIZE} are sent.")] = PAGE_SIZE


class Page(Struct, Generic[T]):
    count: int
    next: str | None
    previous: str | None
    results: list[T]


class Window(NamedTuple):
    """The rows that a request asks for, and the links to those on each side."""

    rows: slice
    next: str | None
    previous: str | None


def window(request: Request, count: int) -> Window:
    sent = request._request
    asked = from_form(sent.GET, Paging)
    size = min(asked.page_size, MAX_PAGE_SIZE)
    start = (asked.page - 1) * size
    if start >= max(count, 1):
        raise Http404

    def link(page: int) -> str:
        query = urlencode(dict(sent.GET.lists(), page=[str(page)]), doseq=True)
        return f"{sent.scheme}://{sent.get_host()}{sent.path}?{query}"

    return Window(
        slice(start, start + size),
        link(asked.page + 1) if start + size < count else None,
        link(asked.page - 1) if start else None,
    )


def paged(
    request: Request, rows: QuerySet[Any] | list[Any], describe: Callable[[Any], Iterable[T]]
) -> Page[T]:
    """`describe` is given the whole page's rows, so that it can fetch what they share at once."""
    count = rows.count() if isinstance(rows, QuerySet) else len(rows)
    shown = window(request, count)
    return Page(count, shown.next, shown.previous, [*describe(rows[shown.rows])])
