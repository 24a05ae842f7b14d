"""The builder, and the fragments that it asks for."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from cards.catalogue import pool_of
from decks.browsing import library
from decks.browsing.library import JudgedDeck
from decks.models import Visibility, is_id, new_id
from decks.pages.finder import results_context
from decks.pages.listing import deck_context
from longbox.web.language import card_language
from longbox.web.navigation import deck_links
from rules.core.cards import Pool, Printing
from rules.core.game import Game


@require_safe
def new(request: HttpRequest, game: Game) -> HttpResponse:
    """Nothing is stored until the first edit, which brings the id that is chosen here."""
    return _builder(request, JudgedDeck(new_id(), game, library.blank(game)))


@require_safe
def edit(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    judged = _open(request, game, ref)
    if not judged.belongs_to(request.user) and (judged.saved or not is_id(ref)):
        return redirect(judged.url)
    return _builder(request, judged)


@require_safe
def results(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    context = results_context(request, _open(request, game, ref))
    name = "hits" if "page" in request.GET else "results"
    return HttpResponse(render_to_string(f"decks/parts/{name}.html", context))


@require_safe
def panel(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    return HttpResponse(draw_panel(request, _open(request, game, ref)))


@require_safe
def card(request: HttpRequest, game: Game) -> HttpResponse:
    """A card in full; in the builder, with its printings to choose from."""
    pool, key = pool_of(game), request.GET.get("key", "")
    if (found := pool.get(key)) is None:
        raise Http404
    context = {
        "game": game,
        "pool": pool,
        "card_language": card_language(request),
        "key": key,
        "card": found,
        "image": any(printing.image for printing in found.printings),
        "editable": "edit" in request.GET,
        "section": game.construction.section_for(found),
        "arts": [(_deck_key(pool, p), p) for p in found.printings],
    }
    return HttpResponse(render_to_string("decks/parts/card.html", context))


def draw_panel(request: HttpRequest, judged: JudgedDeck) -> str:
    return render_to_string("decks/parts/panel.html", deck_context(request, judged, editable=True))


def _deck_key(pool: Pool, printing: Printing) -> str:
    """The shortest key for a printing: its bare number, where that already means it."""
    return printing.code if pool.printing(printing.code) == printing else printing.key


def _open(request: HttpRequest, game: Game, ref: str) -> JudgedDeck:
    """With `?new`, a deck whose first edit may not have arrived yet."""
    try:
        return library.find(request.user, ref, game)
    except Http404:
        if "new" not in request.GET or not is_id(ref):
            raise
        return JudgedDeck(ref, game, library.blank(game))


def _builder(request: HttpRequest, judged: JudgedDeck) -> HttpResponse:
    saved, file = judged.saved, judged.file
    state = {
        "id": judged.ref,
        "game": file.game,
        "name": file.name,
        "options": file.options,
        "sections": file.sections,
        "legal": judged.legal,
        "version": saved.version if saved else 0,
        "notes": saved.notes if saved else "",
        "tags": saved.tags if saved else [],
        "visibility": saved.visibility if saved else Visibility.PRIVATE.value,
    }
    context = {
        **results_context(request, judged),
        **deck_context(request, judged, editable=True),
        "state": state,
        "links": deck_links(judged.game, judged.ref),
        "visibilities": Visibility.choices,
    }
    return render(request, "decks/builder.html", context)
