"""Checking a list without storing it."""

import msgspec
from django.utils.translation import override
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cards.catalogue import pool_of
from decks import limits
from decks.api.shapes import TextRequest
from decks.api.typed import answer, body, language_of, parse
from decks.formats.reading import read_list
from decks.judging.reports import Verdict, verdict
from longbox.web.limits import spend
from rules.core.decks import Deck
from rules.core.game import Game


class ValidateView(APIView):
    authentication_classes = ()

    @extend_schema(
        parameters=[OpenApiParameter("lang", str)],
        request=body(Deck, TextRequest),
        responses=answer(Verdict),
    )
    def post(self, request: Request, game: Game) -> Response:
        """Check a deck file, or a list in any format. A link is never downloaded."""
        spend(request, "read list", *limits.LISTS_READ)
        if "text" in request.data:
            text = parse(request, TextRequest).text
        else:
            text = msgspec.json.encode(request.data).decode()
        pool = pool_of(game)
        with override(language := language_of(request)):
            return Response(verdict(read_list(text, game, pool), pool, language))
