"""Reading a source's JSON, with messages that name the file or record that is not as expected."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec

from longbox.web.language import bilingual
from rules.core.wording import Refusal, Text, listed, same

T = TypeVar("T")

MOST_NAMED = 30  # in one message


def decode_json(content: bytes, shape: type[T], name: object) -> T:
    try:
        return msgspec.json.decode(content.decode("utf-8-sig"), type=shape, strict=False)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise unreadable(name, error) from error


def read_json(path: Path, shape: type[T]) -> T:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise unreadable(path.name, error.strerror) from error
    return decode_json(content, shape, path.name)


def read_extra(path: Path, shape: type[T], warnings: list[Text]) -> T:
    """For a file that a sync can do without: empty, and named, if it cannot be read."""
    try:
        return read_json(path, shape)
    except Refusal as refusal:
        warnings.append(refusal.text)
        return shape()


def unreadable(name: object, reason: object) -> Refusal:
    return Refusal(bilingual("Cannot read %(name)s: %(reason)s.", name=name, reason=reason))


def skipped(name: object, reason: object) -> Text:
    sides = reason if isinstance(reason, Text) else same(str(reason))
    bare = Text(*(side.rstrip(".。") for side in sides))
    return bilingual("Skipped %(name)s: %(reason)s.", name=str(name)[:120], reason=bare)


def some_of(names: Iterable[str]) -> Text:
    """A list for a message, which a long one would drown."""
    distinct = list(dict.fromkeys(names))
    named, more = listed(distinct[:MOST_NAMED]), len(distinct) - MOST_NAMED
    return bilingual("%(names)s and %(more)d more", names=named, more=more) if more > 0 else named
