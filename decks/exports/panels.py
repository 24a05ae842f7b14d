"""What pictures add to a card's page."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from cards.catalogue import pool_of
from cards.lookup import card_key
from longbox.web.language import card_language
from rules.core.cards import Card
from rules.core.game import Game


def card_pictures(request: HttpRequest, game: Game, card: Card) -> str:
    asked = request.resolver_match.kwargs["code"] if request.resolver_match else card.code
    context = {
        "game": game,
        "key": card_key(pool_of(game), asked),
        "language": card_language(request),
        "has_art": has_art(card),
    }
    return render_to_string("exports/card_panel.html", context)


def has_art(card: Card) -> bool:
    return any(printing.image for printing in card.printings)
