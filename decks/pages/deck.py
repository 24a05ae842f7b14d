"""One deck's pages: reading it and exporting it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from decks.browsing import library
from decks.browsing.library import JudgedDeck
from decks.collection.stock import Stock
from decks.formats.registry import formats_of, write_deck
from decks.pages.listing import deck_context
from decks.pages.notes import render_notes
from longbox.web.language import BOTH, card_language, interface_language, say
from longbox.web.navigation import deck_links
from rules.core.game import Game
from rules.core.wording import Refusal


def heading(request: HttpRequest, judged: JudgedDeck) -> dict[str, Any]:
    return {
        "judged": judged,
        "pool": judged.pool,
        "own": judged.belongs_to(request.user),
        "links": deck_links(judged.game, judged.ref),
    }


@require_safe
def deck(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    judged = library.find(request.user, ref, game)
    stock = Stock(request.user, game)
    notes = judged.saved.notes if judged.saved else ""
    preview = reverse("exports:preview", kwargs={"game": game, "ref": ref})
    context = {
        **heading(request, judged),
        **deck_context(request, judged, editable=False),
        "notes": render_notes(notes, game, judged.pool, card_language(request)),
        "stock": stock,
        "needs": stock.needs(judged.file),
        "missing": stock.lacking(judged.file),
        "moves": stock.moves(judged),
        "preview": request.build_absolute_uri(preview),
    }
    return render(request, "decks/deck.html", context)


@require_safe
def export(request: HttpRequest, game: Game, ref: str) -> HttpResponse:
    judged, language = library.find(request.user, ref, game), card_language(request)
    language = interface_language() if language == BOTH else language
    exports = []
    for target in sorted(formats_of(game), key=lambda target: target.key != "text"):
        if target.writes and target.listed:
            text, refusal = "", ""
            try:
                if not target.binary:
                    written = write_deck(target, judged.annotated, game, judged.pool, language)
                    text = written.decode("utf-8-sig")
            except Refusal as error:
                refusal = say(error.text)
            exports.append((target, text, target.link(text), refusal))
    context = {**heading(request, judged), "exports": exports, "language": language}
    return render(request, "decks/export.html", context)
