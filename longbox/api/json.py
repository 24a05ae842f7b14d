"""JSON through msgspec, which is about ten times as fast as the standard library."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from rest_framework import parsers, renderers
from rest_framework.exceptions import ParseError

MAX_NESTING = 32


def _as_text(value: object) -> str:
    if isinstance(value, str | Promise):
        return "".join(str(value))  # a plain str, from a subclass or a lazy translation
    raise NotImplementedError(type(value))


encode = msgspec.json.Encoder(enc_hook=_as_text).encode


class JSONRenderer(renderers.JSONRenderer):
    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else encode(data)


class JSONParser(parsers.JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            data = msgspec.json.decode(stream.read().decode("utf-8-sig"), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise ParseError(_("The request is not a JSON object: %s") % error) from error
        _check(data, MAX_NESTING)
        return data


def _check(value: object, levels_left: int) -> None:
    if isinstance(value, str) and "\0" in value:  # PostgreSQL cannot store it
        raise ParseError(_("Text cannot contain a null character."))
    if isinstance(value, dict | list):
        if not levels_left:
            raise ParseError(_("JSON may be nested at most %d levels deep.") % MAX_NESTING)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(item, levels_left - 1)
