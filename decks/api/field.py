"""`/api/v1/GAME/field/`."""

from rest_framework.request import Request

from decks.field.entries import Scope, entries_of
from decks.field.survey import Survey, survey
from longbox.api.endpoints import Endpoint
from rules.core.game import Game


class FieldView(Endpoint):
    def get(self, request: Request, game: Game, query: Scope) -> Survey:
        """What the decks that placed at events play: colours or heroes, staples and placings."""
        return survey(entries_of(request.user, game, query))
