"""Formats, which anyone may read and staff define, and sealed pools."""

from django.urls import path
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.views import APIView

from decks.clubs import defining
from decks.clubs.defining import Definition
from decks.clubs.models import ClubFormat
from decks.clubs.shapes import FormatAnswer, PoolAnswer, PoolQuery
from longbox.api.endpoints import Created, Endpoint
from rules.core.game import Game


class StaffWrite(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return request.method in SAFE_METHODS or bool(request.user.is_staff)


class FormatsView(Endpoint):
    permission_classes = [StaffWrite]

    def get(self, request: Request, game: Game) -> list[FormatAnswer]:
        """The club's formats. A deck chooses one by its option `club_format`."""
        return [FormatAnswer.of(game, each) for each in ClubFormat.objects.filter(game=game.slug)]

    def post(self, request: Request, game: Game, body: Definition) -> Created[FormatAnswer]:
        """Define a format. Only the owner and staff can."""
        return FormatAnswer.of(game, defining.define(game, body))


class FormatView(Endpoint):
    permission_classes = [StaffWrite]

    def get(self, request: Request, game: Game, key: str) -> FormatAnswer:
        return FormatAnswer.of(game, defining.stored(game, key))

    def put(self, request: Request, game: Game, key: str, body: Definition) -> FormatAnswer:
        """Replace its definition. With a `version`, only if that is still the latest."""
        return FormatAnswer.of(game, defining.define(game, body, defining.stored(game, key).key))

    def delete(self, request: Request, game: Game, key: str) -> None:
        """Its decks keep their cards, and are not legal until they choose another, or none."""
        defining.delete(defining.stored(game, key))


class SealedView(Endpoint):
    def get(self, request: Request, game: Game, query: PoolQuery) -> PoolAnswer:
        """Open a sealed pool. Nothing is stored: the same seed gives the same pool."""
        return PoolAnswer.of(game, query.open(game))


urlpatterns = [
    path("<game:game>/formats/", FormatsView.as_view(), name="club-formats"),
    path("<game:game>/formats/<str:key>/", FormatView.as_view(), name="club-format"),
    path("<game:game>/sealed/", SealedView.as_view(), name="sealed-pool"),
]
