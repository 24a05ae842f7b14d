"""`/api/v1/decks/ID/hand/` and `/api/v1/decks/ID/odds/`."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from decks.api.typed import answer, parameters, parse_query
from decks.browsing import library
from decks.odds import questions
from decks.odds.questions import HandQuestion, Odds, OddsQuestion, SampleHand


class HandView(APIView):
    @extend_schema(parameters=parameters(HandQuestion), responses=answer(SampleHand))
    def get(self, request: Request, ref: str) -> Response:
        """A sample hand. Ask again with its `seed` to take a mulligan or to draw on."""
        deck = library.find(request.user, ref)
        return Response(questions.sample_hand(deck, parse_query(request, HandQuestion)))


class OddsView(APIView):
    @extend_schema(parameters=parameters(OddsQuestion), responses=answer(Odds))
    def get(self, request: Request, ref: str) -> Response:
        """The exact chance of drawing some cards by each turn, and the game's own tables."""
        deck = library.find(request.user, ref)
        return Response(questions.answer_odds(deck, questions.odds_question(request), request.user))


urlpatterns = [
    path("decks/<slug:ref>/hand/", HandView.as_view(), name="deck-hand"),
    path("decks/<slug:ref>/odds/", OddsView.as_view(), name="deck-odds"),
]
