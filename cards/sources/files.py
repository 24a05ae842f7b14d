"""Reading a source's JSON, with a message that names the file when it is not as expected."""

from pathlib import Path
from typing import TypeVar

import msgspec

from rules.core.wording import Refusal, Text

T = TypeVar("T")

UNREADABLE = Text("Cannot read {name}: {reason}.", "无法读取{name}：{reason}。")


def decode_json(content: bytes, shape: type[T], name: object) -> T:
    try:
        return msgspec.json.decode(content.decode("utf-8-sig"), type=shape, strict=False)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(UNREADABLE.format(name=name, reason=error)) from error


def read_json(path: Path, shape: type[T]) -> T:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise Refusal(UNREADABLE.format(name=path, reason=error.strerror)) from error
    return decode_json(content, shape, path)
