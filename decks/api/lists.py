"""Checking a list without storing it."""

from typing import Any

import msgspec
from msgspec import Struct
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks import limits
from decks.formats.reading import read_list
from decks.judging.reports import Verdict, verdict
from decks.judging.restrictions import Asked
from longbox.api.endpoints import Endpoint
from longbox.web.language import interface_language
from longbox.web.limits import spend
from rules.core.game import Game


class ListToCheck(Struct):
    """`text`, a list in any format; or else the whole body is a deck file."""

    text: str | None = None
    game: Any = None
    options: Any = None
    sections: Any = None


class ValidateView(Endpoint):
    authentication_classes = ()

    def post(self, request: Request, game: Game, query: Asked, body: ListToCheck) -> Verdict:
        """Check a deck file, or a list in any format. A link is never downloaded."""
        spend(request, "read list", *limits.LISTS_READ)
        text = msgspec.json.encode(request.data).decode() if body.text is None else body.text
        pool = pool_of(game)
        read = read_list(text, game, pool).with_options(query.as_options(game), pool)
        return verdict(read, pool, interface_language())
