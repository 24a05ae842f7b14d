"""A table's steps as they are stored. Each is the whole game, and no rule is run to read one.

A step differs little from those before it, so a stretch of them is compressed in one piece,
which leaves under 200 bytes of each. A move writes the table's last stretch again.
"""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum

import zstandard
from django.utils.translation import gettext as _
from msgspec import json

from playtest.models import FORMAT, Stretch
from rules.core.match import Match
from rules.core.saving import refusing_damage
from rules.core.views import LogLine
from rules.core.wording import Refusal

# These bound the work of one move.
STRETCH_STEPS = 128  # `read` looks no further, so it can never be lowered
STRETCH_BYTES = 1_000_000  # before compression

# Small tables find as much as large ones in steps that are so alike, and take less time to clear.
_COMPRESSION = zstandard.ZstdCompressionParameters.from_level(
    9, hash_log=15, chain_log=15, write_checksum=True
)


class Cause(StrEnum):
    DEAL = "deal"
    MOVE = "move"
    FREE = "free"
    CONCEDE = "concede"
    BOT = "bot"


_LINES = json.Decoder(list[LogLine])
_FACTS = json.Decoder(list[tuple[Cause, int | None, int | None, int]])


@dataclass(slots=True)
class Snapshot:
    """One step: the whole game at one prompt, with the log lines that led to it."""

    number: int
    cause: Cause
    seat: int | None
    deal: int  # the step at which this game was dealt
    private_to: int | None  # the seat taking a private turn
    public_step: int  # the step that the other seats are shown
    definitions: str
    state: bytes  # `Match.save()` as JSON
    lines: bytes  # LogLines as JSON; empty for none
    previous: "Snapshot | None" = field(default=None, repr=False, compare=False)  # in its stretch

    @property
    def log(self) -> list[LogLine]:
        return _LINES.decode(self.lines) if self.lines else []

    def stretch(self) -> list["Snapshot"]:
        """The steps of its stretch, as far as this one."""
        steps = [self]
        while previous := steps[-1].previous:
            steps.append(previous)
        return steps[::-1]

    def has_room_after(self) -> bool:
        steps = self.stretch()
        return len(steps) < STRETCH_STEPS and sum(len(s.state) for s in steps) < STRETCH_BYTES


def take_lines(match: Match) -> bytes:
    """Empty the match's log into its stored form."""
    if not match.log:
        return b""
    stored = json.encode(match.log)
    match.log.clear()
    return stored


def pack(table_id: str, last: Snapshot) -> Stretch:
    """The stretch that ends with this step: a line of facts, then the states, then the logs."""
    steps = last.stretch()
    facts = [(s.cause, s.seat, s.private_to, s.number - s.public_step) for s in steps]
    plain = b"\n".join([json.encode(facts), *(s.state for s in steps), *(s.lines for s in steps)])
    return Stretch(
        table_id=table_id,
        first=steps[0].number,
        last=last.number,
        deal=last.deal,
        definitions_id=last.definitions,
        packed=zstandard.ZstdCompressor(compression_params=_COMPRESSION).compress(plain),
    )


def store(stretch: Stretch) -> None:
    """In place of its shorter self, if it has one."""
    if stretch.first == stretch.last:
        stretch.save(force_insert=True)
        return
    shorter = Stretch.objects.filter(table_id=stretch.table_id, last=stretch.last - 1)
    shorter.update(last=stretch.last, format=FORMAT, packed=stretch.packed, lines="")


def store_all(table_id: str, steps: Iterable[Snapshot]) -> int:
    """Many steps, from the last one that is already stored. Returns the number of the last."""
    rest = iter(steps)
    last = next(rest)
    Stretch.objects.filter(table_id=table_id, last=last.number).delete()
    for step in rest:
        if not step.previous:
            pack(table_id, last).save()
        last = step
    pack(table_id, last).save()
    return last.number


def drop_after(table_id: str, last: Snapshot) -> None:
    """A stretch that is cut short gets a new row, and so loses what was kept for its ending."""
    later = Stretch.objects.filter(table_id=table_id, last__gt=last.number)
    is_cut = later.filter(first__lte=last.number).exists()
    later.delete()
    if is_cut:
        pack(table_id, last).save()


def read(table_id: str, first: int, last: int) -> Iterator[Snapshot]:
    """The steps from `first` to `last`, in one query."""
    stretches = Stretch.objects.filter(
        table_id=table_id, first__lte=last, last__range=(first, last + STRETCH_STEPS)
    )
    for stretch in stretches.order_by("last"):
        yield from (step for step in _unpack(stretch) if first <= step.number <= last)


def read_up_to(table_id: str, first: int, last: Snapshot) -> Iterator[Snapshot]:
    """The same, but the last step's own stretch is already at hand."""
    at_hand = last.stretch()
    if first < at_hand[0].number:
        yield from read(table_id, first, at_hand[0].number - 1)
    yield from (step for step in at_hand if step.number >= first)


def _unpack(stretch: Stretch) -> list[Snapshot]:
    if stretch.format > FORMAT:
        raise Refusal(_("This table was saved by a newer Longbox. Upgrade to open it."))
    with refusing_damage():
        if stretch.format == 1:
            lag = stretch.last - stretch.public_step
            facts = [(Cause(stretch.cause), stretch.seat, stretch.private_to, lag)]
            parts = [zlib.decompress(stretch.packed), stretch.lines.encode()]
        else:
            head, *parts = zstandard.decompress(stretch.packed).split(b"\n")
            facts = _FACTS.decode(head)
        contents = zip(facts, parts[: len(facts)], parts[len(facts) :], strict=True)
        deal, definitions, steps = stretch.deal, stretch.definitions_id, list[Snapshot]()
        for number, (fact, state, lines) in enumerate(contents, stretch.first):
            cause, seat, private_to, lag = fact
            step = Snapshot(
                number, cause, seat, deal, private_to, number - lag, definitions, state, lines
            )
            step.previous = steps[-1] if steps else None
            steps.append(step)
    return steps
