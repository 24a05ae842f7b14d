"""The answer to a card search, put together from each card's ready-made JSON."""

from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse

from cards.api.shapes import card_json
from cards.catalogue import pool_of
from cards.drawing.wording import name_of
from cards.search.finding import Hit, search
from cards.search.index import Index
from longbox.api.json import encode
from longbox.api.pages import Pages
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import LANGUAGES, ZH, Refusal, Text, listed

MAX_DIGITS = 9

NOT_A_COUNT = Text("{name} takes a whole number above 0.", "{name}需要大于0的整数。")
NO_LANGUAGE = Text(
    "There is no language “{asked}”. Try {known}.", "没有“{asked}”这种语言。可选：{known}。"
)


def listing(request: HttpRequest, game: Game, user: Any, default_language: str) -> HttpResponse:
    pool, asked = pool_of(game), request.GET.dict()
    language = language_for(pool, asked.get("lang") or default_language)
    page = _count(asked, "page", 1)
    size = min(_count(asked, "page_size", Pages.page_size), Pages.max_page_size)
    results = search(game, pool, asked.get("q", ""), user=user, language=language)
    count, start = len(results), (page - 1) * size
    if start >= max(count, 1):
        raise Http404

    def link(number: int) -> str:
        query = urlencode(asked | {"page": number})
        return f"{request.scheme}://{request.get_host()}{request.path}?{query}"

    head = {
        "count": count,
        "next": link(page + 1) if start + size < count else None,
        "previous": link(page - 1) if page > 1 else None,
        "suggestions": [
            {"code": card.code, "name": name_of(card, language)} for card in results.suggestions()
        ],
    }
    rows = results.rows(slice(start, start + size))
    cards = b",".join(encoded(game, pool, rows, language, results.lists_printings))
    body = b'%s,"results":[%s]}' % (encode(head)[:-1], cards)
    return HttpResponse(body, content_type="application/json")


def encoded(game: Game, pool: Pool, rows: list[int], language: str, prints: bool) -> list[bytes]:
    """The JSON of some rows of the search index. Each is made once."""
    ready = pool.derived(_ready).setdefault((language, prints), {})
    printings = pool.derived(Index).layout.rows
    for row in rows:
        if row not in ready:
            ready[row] = encode(card_json(game, Hit(*printings[row]), language, prints))
    return [ready[row] for row in rows]


def language_for(pool: Pool, asked: str) -> str:
    known = pool.derived(_languages)
    language = ZH if asked.lower().startswith("zh") else asked.lower()
    if language not in known:
        raise Refusal(NO_LANGUAGE.format(asked=asked[:20], known=listed(known)))
    return language


def _ready(pool: Pool) -> dict[tuple[str, bool], dict[int, bytes]]:
    return {}


def _languages(pool: Pool) -> list[str]:
    return sorted({*LANGUAGES, *(language for card in pool for language in card.texts)})


def _count(asked: dict[str, Any], name: str, default: int) -> int:
    typed = asked.get(name)
    if not typed:
        return default
    if not typed.isdecimal() or len(typed) > MAX_DIGITS or not int(typed):
        raise Refusal(NOT_A_COUNT.format(name=name))
    return int(typed)
