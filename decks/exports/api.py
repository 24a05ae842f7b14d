"""Printing as a job, and a card's picture. The rest is `/decks/ID/export/`."""

from typing import Literal

import msgspec
from django.http import HttpResponse
from django.urls import path
from django.utils.text import slugify
from rest_framework.request import Request

from cards.catalogue import pool_of
from cards.lookup import card_key
from decks import limits
from decks.browsing import library
from decks.exports import tasks
from decks.exports.orders import Choices, Order
from decks.exports.pictures import card_picture
from decks.exports.serving import choices_of, painting
from longbox.accounts.guests import account_for
from longbox.api.endpoints import Accepted, Endpoint
from longbox.jobs.api import JobAnswer
from longbox.web.downloads import attachment
from longbox.web.limits import spend
from rules.core.game import Game


class Printout(Choices, frozen=True):
    format: Literal["pdf", "slips", "decklist"] = "pdf"


class PrintView(Endpoint):
    def post(self, request: Request, ref: str, body: Printout) -> Accepted[JobAnswer]:
        """Start making a PDF. When the job is done, its `download` is the file."""
        deck = library.find(request.user, ref)
        Order(deck.game, deck.pool, deck.deck).check()
        spend(request, "drawn export", *limits.DRAWN_EXPORTS)
        job = tasks.print_deck.start(
            account_for(request),
            key=body.format,
            deck_file=msgspec.json.encode(deck.deck).decode(),
            choices=msgspec.to_builtins(body),
        )
        return JobAnswer.of(job)


class CardPictureView(Endpoint):
    def get(self, request: Request, game: Game, code: str, query: Choices) -> HttpResponse:
        """A card's faces, side by side, each 744 by 1039 pixels."""
        pool, style = pool_of(game), choices_of(request).style
        key = card_key(pool, code)
        spend(request, "small picture", *limits.SMALL_PICTURES)
        name = f"{slugify(key.replace('@', ' ')) or 'card'}.png"
        with painting:
            return attachment(card_picture(game, pool, key, style), "image/png", name)


urlpatterns = [
    path("decks/<slug:ref>/print/", PrintView.as_view(), name="deck-print"),
    path("<game:game>/card-pictures/<path:code>/", CardPictureView.as_view(), name="card-picture"),
]
