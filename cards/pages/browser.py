"""The card browser. Its script asks this same view for the results alone."""

import json
from typing import Any
from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from cards.catalogue import has_real_cards, pool_of
from cards.drawing.markup import to_html
from cards.drawing.tiles import stats_html, type_line
from cards.drawing.wording import languages_of, text_of
from cards.pages import filters
from cards.pages.links import linked_name, linked_tiles
from cards.search.finding import Hit, search
from cards.search.query import MAX_LENGTH
from cards.search.refining import Refinement
from cards.sources import has_importer
from longbox.api.pages import PAGE_SIZE
from longbox.web.language import BOTH, card_language, say
from longbox.web.vocabulary import present_wording
from rules.core.cards import Pool
from rules.core.game import Game
from rules.core.wording import Refusal


@require_safe
def browser(request: HttpRequest, game: Game) -> HttpResponse:
    pool, query = pool_of(game), request.GET.get("q", "")
    as_list = request.GET.get("view") == "list"
    refinement = Refinement(game, query[:MAX_LENGTH])
    if _refine(refinement, request):
        query = str(refinement)
        if "partial" not in request.GET:
            return redirect(request.path + _address(query, as_list))
    context = {
        "game": game,
        "query": query,
        "as_list": as_list,
        "chosen": json.dumps(refinement.chosen),
        "address": _address(query, as_list),
        "grid_address": _address(query, False),
        "list_address": _address(query, True),
    }
    status = 200
    try:
        context |= _results(request, game, pool, query, as_list)
    except Refusal as refusal:
        context["error"], status = say(refusal.text), 400
    if "partial" in request.GET:
        # Half-typed queries are often wrong, and that is no failure of the request.
        return HttpResponse(render_to_string("cards/results.html", context))
    context["filters"] = pool.derived(filters.drawn, game, present_wording())
    context["awaits_sync"] = has_importer(game) and not has_real_cards(pool)
    return render(request, "cards/browser.html", context, status=status)


def _refine(refinement: Refinement, request: HttpRequest) -> bool:
    """Apply the filter that was just used, if one was."""
    for name, apply in (("toggle", refinement.toggle), ("choose", refinement.choose)):
        field, colon, value = request.GET.get(name, "").partition(":")
        if colon:
            apply(field, value)
            return True
    return False


def _address(query: str, as_list: bool, page: int = 1) -> str:
    parts = {"q": query, "view": "list" if as_list else "", "page": page if page > 1 else ""}
    return "?" + urlencode({key: value for key, value in parts.items() if value}, safe=":")


def _results(
    request: HttpRequest, game: Game, pool: Pool, query: str, as_list: bool
) -> dict[str, Any]:
    language = card_language(request)
    results = search(game, pool, query, user=request.user, language=languages_of(language)[0])
    page = Paginator(results, PAGE_SIZE).get_page(request.GET.get("page"))  # type: ignore[arg-type,var-annotated]
    hits = list(page)
    # Whoever types one card's number is probably holding it, and wants to know what it says.
    is_lone = len(results) == 1
    language = BOTH if is_lone else language
    keys = [hit.key for hit in hits]
    near = [card.code for card in results.suggestions()]
    return {
        "page": page,
        "address": _address(query, as_list, page.number),
        "previous": page.has_previous() and _address(query, as_list, page.number - 1),
        "next": page.has_next() and _address(query, as_list, page.number + 1),
        "rows": as_list and [_row(game, hit, language) for hit in hits],
        "tiles": not as_list and linked_tiles(game, pool, keys, language, art=not is_lone),
        "suggestions": linked_tiles(game, pool, near, language),
    }


def _row(game: Game, hit: Hit, language: str) -> dict[str, Any]:
    texts = dict.fromkeys(text_of(hit.card, one).text for one in languages_of(language))
    return {
        "link": linked_name(game, hit.card, hit.key, language),
        "rarity": hit.printing.rarity,
        "type": type_line(game, hit.card, language),
        "stats": stats_html(game, hit.card),
        "text": to_html(game, "\n".join(texts)),
    }
