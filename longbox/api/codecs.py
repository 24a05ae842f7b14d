"""How the API reads and writes JSON."""

from typing import IO, Any

import msgspec
from django.utils.translation import gettext as _
from rest_framework import parsers, renderers
from rest_framework.exceptions import ParseError

from longbox.api.json import encode

MAX_NESTING = 32


class JSONRenderer(renderers.JSONRenderer):
    def render(self, data: Any, *unused: Any, **context: Any) -> bytes:
        return b"" if data is None else encode(data)


class JSONParser(parsers.JSONParser):
    def parse(self, stream: IO[Any], *unused: Any, **context: Any) -> Any:
        try:
            data = msgspec.json.decode(stream.read().decode("utf-8-sig"), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise ParseError(_("The request is not a JSON object: %s") % error) from error
        check_storable(data)
        return data


def check_storable(value: object, levels_left: int = MAX_NESTING) -> None:
    if isinstance(value, str) and "\0" in value:  # PostgreSQL cannot store it
        raise ParseError(_("Text cannot contain a null character."))
    if isinstance(value, dict | list):
        if not levels_left:
            raise ParseError(_("JSON may be nested at most %d levels deep.") % MAX_NESTING)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            check_storable(item, levels_left - 1)
