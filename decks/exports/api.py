"""Printing as a job, and a card's picture. The rest is `/decks/ID/export/`."""

from typing import Literal

import msgspec
from django.http import HttpResponse
from django.urls import path
from django.utils.text import slugify
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.catalogue import pool_of
from cards.lookup import card_key
from decks import limits
from decks.api.typed import body, parameters, parse
from decks.browsing import library
from decks.exports import tasks
from decks.exports.orders import Choices, Order
from decks.exports.pictures import card_picture
from decks.exports.serving import choices_of
from longbox.accounts.guests import account_for
from longbox.jobs.api import JobSerializer
from longbox.web.downloads import attachment
from longbox.web.limits import spend
from rules.core.game import Game


class Printout(Choices, frozen=True):
    format: Literal["pdf", "slips", "decklist"] = "pdf"


class PrintView(APIView):
    @extend_schema(request=body(Printout), responses={202: JobSerializer})
    def post(self, request: Request, ref: str) -> Response:
        """Start making a PDF. When the job is done, its `download` is the file."""
        deck, asked = library.find(request.user, ref), parse(request, Printout)
        Order(deck.game, deck.pool, deck.deck).check()
        spend(request, "drawn export", *limits.DRAWN_EXPORTS)
        job = tasks.print_deck.start(
            account_for(request),
            key=asked.format,
            deck_file=msgspec.json.encode(deck.deck).decode(),
            choices=msgspec.to_builtins(asked),
        )
        return Response(JobSerializer(job).data, status.HTTP_202_ACCEPTED)


class CardPictureView(APIView):
    @extend_schema(
        parameters=parameters(Choices, "paper"), responses={(200, "image/png"): OpenApiTypes.BINARY}
    )
    def get(self, request: Request, game: Game, code: str) -> HttpResponse:
        """A card's faces, side by side, each 744 by 1039 pixels."""
        pool, style = pool_of(game), choices_of(request).style
        key = card_key(pool, code)
        spend(request, "small picture", *limits.SMALL_PICTURES)
        name = f"{slugify(key.replace('@', ' ')) or 'card'}.png"
        return attachment(card_picture(game, pool, key, style), "image/png", name)


urlpatterns = [
    path("decks/<slug:ref>/print/", PrintView.as_view(), name="deck-print"),
    path("<game:game>/card-pictures/<path:code>/", CardPictureView.as_view(), name="card-picture"),
]
