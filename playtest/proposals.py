"""What waits for other people's consent: going back, a seat's link, and showing hidden cards."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.db import transaction
from msgspec import Struct, convert, to_builtins

from playtest import history
from playtest.models import Table


class Proposal(Struct):
    action: str
    seat: int  # who asks
    step: int | None = None  # where an undo or a redo leads, or the game to disclose ends
    agreed: list[int] = []  # with the seats that need not be asked
    seen: int = 0  # for an undo: the hidden cards that the asker has seen since that step
    emptied: int | None = None  # the seat that is to get a new link
    verb: str = ""  # of a free move
    arguments: dict[str, Any] = {}  # for the asker's eyes only


def pending(table: Table) -> Proposal | None:
    return convert(table.proposal, Proposal | None)


def others(table: Table, seat: int) -> set[int]:
    """Everyone else who plays. An empty seat counts, or a host could empty it to do without."""
    people = (s.index for s in table.seating if s.is_a_persons and not table.has_left(s))
    return set(people) - set(table.seats_with(seat))


def ask(table: Table, proposal: Proposal, asked: Iterable[int]) -> bool:
    """Whether it may be done at once. If not, it now waits for these seats."""
    waiting = set(asked)
    if waiting:
        proposal.agreed = [seat.index for seat in table.seating if seat.index not in waiting]
        history.change(table, proposal=to_builtins(proposal))
    return not waiting


def agree(table: Table, proposal: Proposal, seat: int) -> bool:
    """Whether that was the last consent that it needed."""
    people = (s.index for s in table.seating if s.is_a_persons)
    return ask(table, proposal, set(people) - {*proposal.agreed, *table.seats_with(seat)})


@contextmanager
def noting_refusals(table: Table, seat: int, *, agrees: bool) -> Iterator[None]:
    """Around an action. Anything but consent refuses another's proposal, and they are told."""
    proposal, own = pending(table), table.seats_with(seat)
    marks = {index: False for index in own if table.seating[index].refused}
    if proposal and proposal.seat not in own and not agrees:
        marks[proposal.seat] = True
    with transaction.atomic() if marks else nullcontext():
        yield
        for index, refused in marks.items():
            table.seating[index].refused = refused
            table.seating[index].save(update_fields=["refused"])
