"""Lists that a user sends in to keep."""

from collections.abc import Mapping

from django.http import HttpRequest
from rest_framework.request import Request

from cards.catalogue import pool_of
from decks import limits
from decks.formats.reading import LinkNotFollowed, ReadList, one_of, read_lists
from longbox.web.limits import spend
from rules.core.game import Game


def read_upload(request: HttpRequest | Request, text: str, game: Game, name: str = "") -> ReadList:
    return one_of(read_uploads(request, text, game), name)


def read_uploads(
    request: HttpRequest | Request, text: str, game: Game, answers: Mapping[str, str] | None = None
) -> list[ReadList]:
    """A link is followed, under a limit of its own: it holds a thread and calls on another site."""
    spend(request, "read list", *limits.LISTS_READ)
    try:
        return read_lists(text, game, pool_of(game), answers=answers)
    except LinkNotFollowed:
        spend(request, "link", *limits.LINKS_FOLLOWED)
        return read_lists(text, game, pool_of(game), download=True, answers=answers)
