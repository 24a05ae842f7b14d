"""What every game's saves have in common: plain values, a format number and a checksum."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from rules.core.wording import Refusal, Text

NEWER = Text(
    "This table was saved by a newer version of Longbox.", "此对局由更新版本的 Longbox 保存。"
)
DAMAGED = Text("This saved table is damaged, and cannot be opened.", "保存的对局已损坏，无法打开。")


def plain(value: object) -> dict[str, Any]:
    """A record as JSON would give it back: with lists for tuples, and strings for keys."""
    return msgspec.json.decode(msgspec.json.encode(value), type=dict[str, Any])


def sealed(values: dict[str, Any]) -> dict[str, Any]:
    """What `Match.save` returns. Only a checksum shows damage that leaves a possible game."""
    saved = plain(values)
    return saved | {"checksum": _checksum(saved)}


def _checksum(saved: dict[str, Any]) -> int:
    contents = {key: value for key, value in saved.items() if key != "checksum"}
    return zlib.crc32(msgspec.json.encode(contents, order="sorted"))


@contextmanager
def refusing_damage() -> Iterator[None]:
    """A wrong value in a save can trip any rule in any way, so every error counts as damage."""
    try:
        yield
    except Exception as error:
        raise Refusal(DAMAGED) from error


def check_seal(saved: dict[str, Any], newest_format: int) -> bool:
    """Whether the save is known to be whole. Those of version 0.1.0 have no checksum."""
    with refusing_damage():
        version, checksum = msgspec.convert(saved["format"], int), _checksum(saved)
    if version > newest_format:
        raise Refusal(NEWER)
    if saved.get("checksum", checksum) != checksum:
        raise Refusal(DAMAGED)
    return "checksum" in saved


def check_piles(piles: Iterable[Iterable[int]], cards: int) -> None:
    """Each of the match's cards must lie in exactly one place."""
    if sorted(card for pile in piles for card in pile) != list(range(cards)):
        raise Refusal(DAMAGED)
