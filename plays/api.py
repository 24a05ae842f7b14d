from typing import Self

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from longbox.accounts.guests import account_for
from longbox.api.endpoints import Created, Endpoint
from longbox.api.inputs import Upload
from longbox.api.pages import Page, paged
from longbox.web.downloads import attachment
from plays import record, sheets, summary
from plays.models import Play
from rules.core.game import Game


class PlayAnswer(record.Entry, kw_only=True):
    id: str
    table: str | None

    @classmethod
    def of(cls, play: Play) -> Self:
        facts = {key: getattr(play, key) for key in record.FACTS}
        return cls(**facts, id=play.pk, table=play.table_id)


class Plays(Endpoint):
    def get(self, request: Request, game: Game) -> Page[PlayAnswer]:
        """Your results, the latest first."""
        plays = record.plays_of(request.user, game)
        return paged(request, plays, lambda page: map(PlayAnswer.of, page))

    def post(self, request: Request, game: Game, body: record.Entry) -> Created[PlayAnswer]:
        """Enter a result by hand."""
        return PlayAnswer.of(record.add(account_for(request), game, body))


class OnePlay(Endpoint):
    def delete(self, request: Request, game: Game, pk: str) -> None:
        """Take a result out of the record."""
        get_object_or_404(record.plays_of(request.user, game), pk=pk).delete()


class Summary(Endpoint):
    def get(self, request: Request, game: Game) -> list[summary.Breakdown]:
        """Your results added up by deck, and by hero, villain and mode or by match-up."""
        return summary.breakdowns(game, record.plays_of(request.user, game))


class Spreadsheet(Endpoint):
    parser_classes = [MultiPartParser]

    def get(self, request: Request, game: Game) -> HttpResponse:
        """Your results as CSV."""
        table = sheets.write(game, record.plays_of(request.user, game))
        return attachment(table.encode(), "text/csv; charset=utf-8", f"{game.slug}-plays.csv")

    def post(self, request: Request, game: Game, body: Upload) -> sheets.Imported:
        """Import a CSV or XLSX file. Rows that the record already has are not added again."""
        return sheets.take_in(request, game, body.file)


urlpatterns = [
    path("<game:game>/plays/", Plays.as_view(), name="plays"),
    path("<game:game>/plays/summary/", Summary.as_view(), name="plays-summary"),
    path("<game:game>/plays/csv/", Spreadsheet.as_view(), name="plays-csv"),
    path("<game:game>/plays/<slug:pk>/", OnePlay.as_view(), name="play"),
]
