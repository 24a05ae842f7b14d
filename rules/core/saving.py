"""What every game's saves have in common: plain values, a format number, and two refusals."""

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


@contextmanager
def refusing_damage() -> Iterator[None]:
    """A wrong value in a save can trip any rule in any way, so every error counts as damage."""
    try:
        yield
    except Exception as error:
        raise Refusal(DAMAGED) from error


def check_format(saved: dict[str, Any], newest: int) -> None:
    with refusing_damage():
        is_newer = saved["format"] > newest
    if is_newer:
        raise Refusal(NEWER)


def check_piles(piles: Iterable[Iterable[int]], cards: int) -> None:
    """Each of the match's cards must lie in exactly one place."""
    if sorted(card for pile in piles for card in pile) != list(range(cards)):
        raise Refusal(DAMAGED)
