"""Reading a source's JSON, with messages that name the file or record that is not as expected."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import msgspec
from django.utils.translation import gettext as _

from longbox.web.language import in_both_languages, say
from rules.core.wording import Refusal, Text, listed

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
    return Refusal(
        in_both_languages(
            lambda: _("Cannot read %(name)s: %(reason)s.") % {"name": name, "reason": _said(reason)}
        )
    )


def skipped(name: object, reason: object) -> Text:
    return in_both_languages(
        lambda: (
            _("Skipped %(name)s: %(reason)s.")
            % {"name": str(name)[:120], "reason": _said(reason).rstrip(".。")}
        )
    )


def some_of(names: Iterable[str]) -> str:
    """A list for a message, which a long one would drown."""
    distinct = list(dict.fromkeys(names))
    values = {"names": say(listed(distinct[:MOST_NAMED])), "more": len(distinct) - MOST_NAMED}
    return (_("%(names)s and %(more)d more") if distinct[MOST_NAMED:] else "%(names)s") % values


def _said(reason: object) -> str:
    return say(reason) if isinstance(reason, Text) else str(reason)
