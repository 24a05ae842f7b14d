"""The decks that a user has together in real cards, and the cards that they fight over."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from decks.collection.stock import Stock
from rules.core.game import Game


@require_safe
def built(request: HttpRequest, game: Game) -> HttpResponse:
    stock = Stock(request.user, game)
    context = {
        "pool": stock.pool,
        "stock": stock,
        "conflicts": stock.conflicts(),
        "decks": [(deck, stock.lacking(deck.file), stock.moves(deck)) for deck in stock.built],
    }
    return render(request, "decks/built.html", context)
