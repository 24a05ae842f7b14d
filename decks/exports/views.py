"""A deck's Print page, and the pictures that other programs fetch."""

import msgspec
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from cards.catalogue import pool_of
from decks import limits
from decks.browsing import library
from decks.exports import serving
from decks.exports.models import Sheet
from decks.exports.panels import has_art
from decks.exports.pictures import link_preview
from decks.exports.sheets import SheetPlan
from decks.pages.deck import heading
from longbox.web.language import say
from longbox.web.limits import spend
from rules.core.game import Game
from rules.core.wording import Refusal
from rules.games import game_named

HOUR, YEAR = 3600, 365 * 24 * 3600


@require_safe
def deck(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    judged = library.find(request.user, ref, game)
    order, refusal = serving.order_for(request, judged), ""
    try:
        order.check()
    except Refusal as error:
        refusal = say(error.text)
    context = {
        **heading(request, judged),
        "order": order,
        "refusal": refusal,
        "has_art": any(has_art(entry.card) for entry in order.entries()),
        "is_reachable": serving.is_reachable(request),
    }
    return render(request, "exports/deck.html", context)


@require_safe
@cache_control(private=True, no_cache=True)  # a deck may be made private at any time
def preview(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    order = serving.order_for(request, library.find(request.user, ref, game))
    spend(request, "small picture", *limits.SMALL_PICTURES)
    with serving.painting, order.choices.speaking():
        return HttpResponse(link_preview(order), "image/png")


@require_safe
@cache_control(private=True, max_age=YEAR, immutable=True)
def sheet(request: HttpRequest, digest: str) -> HttpResponse:
    """The game fetches this without a session: knowing the address is the permission."""
    found = get_object_or_404(Sheet, id=digest)

    def paint() -> bytes:
        spend(request, "drawn export", *limits.DRAWN_EXPORTS)
        game = game_named(found.game)
        with serving.painting:
            return msgspec.convert(found.plan, SheetPlan).paint(game, pool_of(game))

    # Everyone at a table asks for the same sheets at about the same time.
    return HttpResponse(caches["sheets"].get_or_set(digest, paint, HOUR), "image/jpeg")
