"""Searching the cards, and reading one."""

from typing import Annotated

from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _
from msgspec import Meta, Struct
from rest_framework.request import Request

from cards.api.remembered import described
from cards.api.shapes import CardAnswer, CardDetail, card_detail
from cards.catalogue import pool_of
from cards.drawing.wording import name_of
from cards.lookup import card_key
from cards.search.finding import search
from longbox.api.endpoints import Endpoint
from longbox.api.pages import Page, window
from longbox.web.language import interface_language
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import LANGUAGES, ZH, Refusal


class Search(Struct):
    q: Annotated[str, Meta(description="Such as `c:red lv>=4`. Empty matches all.")] = ""


class Suggestion(Struct):
    code: str
    name: str


class Found(Page[CardAnswer]):
    suggestions: list[Suggestion]


class CardsView(Endpoint):
    def perform_authentication(self, request: Request) -> None:
        """Left until a search needs the user, as `is:owned` does, since it costs two queries."""

    def get(self, request: Request, game: Game, query: Search) -> Found:
        """Search the cards. A search that finds nothing suggests near names and numbers."""
        pool = pool_of(game)
        language = language_of(request, pool)
        user = SimpleLazyObject(lambda: request.user)
        results = search(game, pool, query.q, user=user, language=language)
        count = len(results)
        shown = window(request, count)
        cards = described(game, pool, results, shown.rows, language)
        near = [Suggestion(card.code, name_of(card, language)) for card in results.suggestions()]
        return Found(count, shown.next, shown.previous, cards, near)


class CardView(Endpoint):
    def get(self, request: Request, game: Game, code: str) -> CardDetail:
        """One card, by any of its numbers."""
        pool = pool_of(game)
        return card_detail(game, pool, pool[card_key(pool, code)], language_of(request, pool))


def language_of(request: Request, pool: Pool) -> str:
    """Cards may be asked for in any language that they have, not only the interface's."""
    asked = request.query_params.get("lang") or interface_language()
    known = pool.derived(_languages)
    language = ZH if asked.lower().startswith("zh") else asked.lower()
    if language not in known:
        raise Refusal(
            _("There is no language “%(asked)s”. Try %(known)s.")
            % {"asked": asked[:20], "known": ", ".join(known)}
        )
    return language


def _languages(pool: Pool) -> list[str]:
    return sorted({*LANGUAGES, *(language for card in pool for language in card.texts)})
