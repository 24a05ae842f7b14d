from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from cards.catalogue import pool_of
from cards.drawing.markup import to_html
from cards.drawing.tiles import draw
from cards.tryout.api import tried
from cards.tryout.drafts import MAX_ABILITY, Draft, Tried, stats_asked
from longbox.api.endpoints import Endpoint
from longbox.web.vocabulary import in_readers_terms
from rules.core.cards import Card
from rules.core.game import Game


def _example(game: Game) -> Card:
    """A practice card to start from: the first that has text and plays by itself."""
    practice = [card for card in pool_of(game) if card.practice]
    playing = (c for c in practice if c.text_in(game.text_language).text and not c.reading.manual)
    return next(playing, practice[0])


def _result(game: Game, found: Tried) -> dict[str, Any]:
    card, reading = found.card, found.card.reading
    return {
        "game": game,
        "reading": reading,
        "drawn": draw(game, card, game.text_language),
        "literal": to_html(game, in_readers_terms(reading.literal)),
        "lines": [
            (line, to_html(game, in_readers_terms(line.literal) or line.text))
            for line in found.lines
        ],
        "tags": [
            (tag, term)
            for tag in game.tags
            for term in tag.values
            if term.key in reading.tags.get(tag.key, ())
        ],
    }


@require_safe
@ensure_csrf_cookie
def page(request: HttpRequest, game: Game) -> HttpResponse:
    card = _example(game)
    context = {
        "kind": card.kind,
        "example": card.text_in(game.text_language),
        "stats": [(stat, card.stats.get(stat.key, "")) for stat in stats_asked(game)],
        "limit": MAX_ABILITY,
    }
    return render(request, "cards/tryout.html", context | _result(game, Tried(card, [])))


class ResultView(Endpoint):
    """The part of the page that follows the typing."""

    schema = None

    def post(self, request: Request, game: Game, body: Draft) -> HttpResponse:
        found = tried(request, game, body)
        return render(request._request, "cards/tryout_result.html", _result(game, found))
