"""`/api/v1/decks/ID/hand/` and `/api/v1/decks/ID/odds/`."""

from django.urls import path
from rest_framework.request import Request

from decks import limits
from decks.browsing import library
from decks.odds import questions
from decks.odds.questions import HandQuestion, Odds, OddsQuestion, SampleHand
from longbox.api.endpoints import Endpoint
from longbox.web.limits import spend


class HandView(Endpoint):
    def get(self, request: Request, ref: str, query: HandQuestion) -> SampleHand:
        """A sample hand. Ask again with its `seed` to take a mulligan or to draw on."""
        return questions.sample_hand(library.find(request.user, ref), query)


class OddsView(Endpoint):
    def get(self, request: Request, ref: str, query: OddsQuestion) -> Odds:
        """The exact chance of drawing some cards by each turn, and the game's own tables."""
        spend(request, "odds", *limits.ODDS)
        return questions.answer_odds(library.find(request.user, ref), query, request.user)


urlpatterns = [
    path("decks/<slug:ref>/hand/", HandView.as_view(), name="deck-hand"),
    path("decks/<slug:ref>/odds/", OddsView.as_view(), name="deck-odds"),
]
