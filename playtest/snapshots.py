"""A table's steps as they are stored: each is the whole game, in about 150 bytes.

A step differs little from the one before, so it is compressed with that one as the dictionary.
Every 64th stands alone, which bounds the work of reading any step. No rule is run to read one.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _
from msgspec import json
from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor

from playtest.models import FORMAT, Step
from rules.core.match import Match
from rules.core.saving import refusing_damage
from rules.core.views import LogLine
from rules.core.wording import Refusal

# Both are part of the stored format.
RUN_STEPS = 64
DICTIONARY_LOG_BYTES = 8_000

_LINES = json.Decoder(list[LogLine])
_FACTS = ("number", "cause", "seat", "deal", "private_to", "public_step")


@dataclass(slots=True)
class Snapshot:
    """A `Step`, unpacked."""

    number: int
    cause: str
    seat: int | None
    deal: int
    private_to: int | None
    public_step: int
    definitions: str
    state: bytes  # `Match.save()` as JSON
    lines: bytes  # LogLines as JSON; empty for none
    earlier_lines: bytes = b""  # those of its run, whose wording the next step will repeat

    @property
    def log(self) -> list[LogLine]:
        return _LINES.decode(self.lines) if self.lines else []


def take_lines(match: Match) -> bytes:
    """Empty the match's log into its stored form."""
    if not match.log:
        return b""
    stored = json.encode(match.log)
    match.log.clear()
    return stored


def pack(table_id: str, snapshot: Snapshot, before: Snapshot | None) -> Step:
    snapshot.earlier_lines, dictionary = _context(snapshot.number, before)
    is_known = dictionary is not None and before and before.definitions == snapshot.definitions
    return Step(
        table_id=table_id,
        snapshot=ZstdCompressor(9, dictionary, write_checksum=True).compress(
            snapshot.state + b"\n" + snapshot.lines
        ),
        definitions_id=None if is_known else snapshot.definitions,
        **{name: getattr(snapshot, name) for name in _FACTS},
    )


def read(table_id: str, first: int, last: int) -> Iterator[Snapshot]:
    """The steps from `first` to `last`, in one query."""
    start = first - (first - 1) % RUN_STEPS
    steps = Step.objects.filter(table_id=table_id, number__range=(start, last)).order_by("number")
    rows = steps.values_list("format", "definitions_id", "snapshot", "lines", *_FACTS)
    before = None
    for version, digest, packed, plain_lines, *facts in rows:
        if version > FORMAT:
            raise Refusal(_("This table was saved by a newer Longbox. Upgrade to open it."))
        number, cause, seat, deal, private_to, public_step = facts
        earlier, dictionary = _context(number, before)
        with refusing_damage():
            if version == 1:
                state, lines = zlib.decompress(packed), plain_lines.encode()
            else:
                state, lines = ZstdDecompressor(dictionary).decompress(packed).split(b"\n")
        digest = digest or (before.definitions if before else "")
        before = Snapshot(
            number, cause, seat, deal, private_to, public_step, digest, state, lines, earlier
        )
        if number >= first:
            yield before


def _context(number: int, before: Snapshot | None) -> tuple[bytes, ZstdCompressionDict | None]:
    """The lines of a step's run so far, and the dictionary that the step is compressed with."""
    if before is None or number % RUN_STEPS == 1:
        return b"", None
    lines = (before.earlier_lines + before.lines)[-DICTIONARY_LOG_BYTES:]
    return lines, ZstdCompressionDict(lines + before.state, DICT_TYPE_RAWCONTENT)
