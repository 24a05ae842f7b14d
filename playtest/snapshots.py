"""A table's steps as they are stored: each is the whole game, in about 150 bytes.

A step differs little from the one before, so it is compressed with that one as the dictionary.
Every 64th stands alone, which bounds the work of reading any step. No rule is run to read one.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached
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

REMEMBERED_STEPS = 256  # of up to 30 kB each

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
    before = _in_its_run(snapshot.number, before)
    snapshot.earlier_lines, dictionary = _earlier_lines(before), _dictionary(before)
    is_known = before and before.definitions == snapshot.definitions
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
        in_run = _in_its_run(number, before)
        with refusing_damage():
            if version == 1:
                state, lines = zlib.decompress(packed), plain_lines.encode()
            else:
                state, lines = _unpacked(bytes(packed), in_run)
        earlier = _earlier_lines(in_run)
        digest = digest or (before.definitions if before else "")
        before = Snapshot(
            number, cause, seat, deal, private_to, public_step, digest, state, lines, earlier
        )
        if number >= first:
            yield before


def _in_its_run(number: int, before: Snapshot | None) -> Snapshot | None:
    return None if number % RUN_STEPS == 1 else before


def _earlier_lines(before: Snapshot | None) -> bytes:
    return (before.earlier_lines + before.lines)[-DICTIONARY_LOG_BYTES:] if before else b""


def _dictionary(before: Snapshot | None) -> ZstdCompressionDict | None:
    if before is None:
        return None
    return ZstdCompressionDict(_earlier_lines(before) + before.state, DICT_TYPE_RAWCONTENT)


@cached(LRUCache(REMEMBERED_STEPS), key=lambda packed, before: packed, lock=Lock())
def _unpacked(packed: bytes, before: Snapshot | None) -> list[bytes]:
    """Each move reads its run again. The packed bytes hold a checksum, so they name the content."""
    return ZstdDecompressor(_dictionary(before)).decompress(packed).split(b"\n")
