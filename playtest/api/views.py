from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.viewsets import ViewSet

from cards.catalogue import pool_of
from cards.drawing.wording import spoken
from longbox.accounts.guests import account_for
from longbox.api.pages import Pages
from longbox.web.downloads import attachment
from longbox.web.language import card_language
from longbox.web.limits import spend
from playtest import actions, frozen_cards, invitations, leaving, positions, sight, tables
from playtest.api import answers, requests
from playtest.deck_choice import deck_for
from playtest.drawing import draw
from playtest.history import Moment
from playtest.models import Table
from playtest.parameters import number_in, origin_of
from rules.core.match import IllegalMove
from rules.core.wording import same
from rules.games import game_named

JSON = OpenApiTypes.OBJECT
ID = OpenApiParameter("id", str, OpenApiParameter.PATH)
SEAT = OpenApiParameter("seat", int, description="Which of your seats to look from.")
DRAW = OpenApiParameter("draw", bool, description="Answer with the page's HTML instead of data.")
SINCE = OpenApiParameter("since", int, description="Answer 204 if this is still the version.")
GAME = OpenApiParameter("game", str)


def checked(serializer: type[Serializer], request: Request) -> dict[str, Any]:
    given = serializer(data=request.data)
    given.is_valid(raise_exception=True)
    return given.validated_data


def shown(request: Request, table: Table, now: Moment | None = None, status: int = 200) -> Response:
    seen = sight.look(table, user_id(request), number_in(request, "seat"), now)
    if request.query_params.get("draw") in ("1", "true"):
        html = draw(seen, card_language(request), origin_of(request))
        return Response({"version": table.version, "html": html}, status)
    return Response(answers.state(seen, origin_of(request)), status)


def user_id(request: Request) -> int:
    return request.user.pk or 0


@extend_schema(tags=["tables"])
class TableViewSet(ViewSet):
    lookup_value_regex = "[0-9a-f]{16}"

    @extend_schema(
        operation_id="tables_list",
        parameters=[GAME, OpenApiParameter("deleted", bool), OpenApiParameter("page", int)],
        responses=JSON,
    )
    def list(self, request: Request) -> Response:
        """The tables at which you sit, most recently played first."""
        deleted = request.query_params.get("deleted") in ("1", "true")
        found = tables.visible_to(request.user.pk).filter(deleted=deleted)
        if slug := request.query_params.get("game"):
            found = found.filter(slug=game_named(slug).slug)
        pages = Pages()
        page = pages.paginate_queryset(found.prefetch_related("seats"), request) or []
        return pages.get_paginated_response([answers.summary(t, user_id(request)) for t in page])

    @extend_schema(request=requests.NewTableSerializer, responses={201: JSON})
    def create(self, request: Request) -> Response:
        """Open a table from decks, or from a scenario file."""
        given = checked(requests.NewTableSerializer, request)
        if "scenario" in given:
            table = positions.open_scenario(request, given["scenario"].encode())
            return shown(request, table, status=201)
        game = game_named(given["game"])
        spend(request, "tables", *tables.OPENING_RATE)
        places = [
            tables.Place(seat["kind"], deck_for(request.user, game, seat.get("deck")), seat["bot"])
            for seat in given.get("seats", [])
        ]
        table = tables.open_table(
            account_for(request),
            game,
            places,
            given.get("settings"),
            name=given["name"],
            first=given.get("first"),
            seed=given.get("seed"),
        )
        return shown(request, table, status=201)

    @extend_schema(parameters=[ID, SEAT, SINCE, DRAW], responses={200: JSON, 204: None})
    def retrieve(self, request: Request, pk: str) -> Response:
        """The table as your seat sees it."""
        table = tables.find(request.user.pk, pk)
        if number_in(request, "since") == table.version:
            return Response(status=204)
        return shown(request, table)

    @extend_schema(parameters=[ID], responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        """Delete a table of yours. It can be restored for 30 days."""
        leaving.put_in_bin(tables.hosted_by(request.user.pk, pk))
        return Response(status=204)

    @extend_schema(parameters=[ID], request=None, responses=JSON)
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: str) -> Response:
        table = tables.hosted_by(request.user.pk, pk)
        leaving.restore(table)
        return shown(request, table)

    @extend_schema(parameters=[ID, SEAT, DRAW], request=requests.ActionSerializer, responses=JSON)
    @action(detail=True, methods=["post"], url_path="actions")
    def act(self, request: Request, pk: str) -> Response:
        """Move, undo, restart and the rest. `advance` lets a bot make its next move."""
        table = tables.find(request.user.pk, pk)
        asked = actions.Action(**checked(requests.ActionSerializer, request))
        if asked.action in ("advance", "reshuffle"):
            spend(request, "thinking", *actions.THINKING_RATE)
        try:
            now = actions.perform(table, user_id(request), asked)
        except IllegalMove as refusal:
            named = spoken(pool_of(table.game), refusal.text, card_language(request))
            raise IllegalMove(same(named)) from None
        return shown(request, table, now)

    @extend_schema(parameters=[ID], responses=JSON)
    @action(detail=True)
    def hint(self, request: Request, pk: str) -> Response:
        """A move that a bot would make in your place, and why."""
        table = tables.find(request.user.pk, pk)
        spend(request, "thinking", *actions.THINKING_RATE)
        move, label, reason = actions.hint(table, actions.acting_seat(table, user_id(request)))
        suggestion = {"move": move, "label": label, "reason": reason, "version": table.version}
        return Response(answers.worded(suggestion, pool_of(table.game)))

    @extend_schema(
        parameters=[ID, SEAT, OpenApiParameter("card", int, required=True)], responses=JSON
    )
    @action(detail=True, url_path="why-not")
    def why_not(self, request: Request, pk: str) -> Response:
        """Why no move is offered for a card."""
        table, seat = self._seated(request, pk)
        reason, pool = sight.why_not(table, seat, number_in(request, "card"))
        return Response({"reason": spoken(pool, reason, card_language(request))})

    @extend_schema(parameters=[ID, SEAT, OpenApiParameter("until", int)], responses=JSON)
    @action(detail=True)
    def log(self, request: Request, pk: str) -> Response:
        """A stretch of the log. Pass its `earlier` as `until` to read further back."""
        table, seat = self._seated(request, pk)
        latest = sight.shown_to(table, seat).step
        page = sight.read_log(
            table, latest, seat, sight.LOG_PAGE_STEPS, number_in(request, "until")
        )
        return Response(answers.log(page, frozen_cards.thaw(latest.definitions)))

    @extend_schema(parameters=[ID], responses={(200, "application/yaml"): OpenApiTypes.STR})
    @action(detail=True)
    def scenario(self, request: Request, pk: str) -> HttpResponse:
        """The position as a scenario file. Refused where it would show a friend's cards."""
        table = tables.find(request.user.pk, pk)
        content, name = positions.write(table).encode(), f"{table.slug}-position.yaml"
        return attachment(content, "application/yaml; charset=utf-8", name)

    @extend_schema(parameters=[ID], request=requests.InviteSerializer, responses=JSON)
    @action(detail=True, methods=["post"])
    def invite(self, request: Request, pk: str) -> Response:
        """Empty a friend's seat and make a new link to it, once that friend has agreed."""
        table = tables.hosted_by(request.user.pk, pk)
        actions.invite(table, checked(requests.InviteSerializer, request)["seat"])
        return shown(request, table)

    @extend_schema(parameters=[OpenApiParameter("game", str, required=True)], responses=JSON)
    @action(detail=False)
    def choices(self, request: Request) -> Response:
        """A game's seat counts, settings, bots and free moves."""
        return Response(answers.options(game_named(request.query_params.get("game", ""))))

    @staticmethod
    def _seated(request: Request, pk: str) -> tuple[Table, int]:
        table = tables.find(request.user.pk, pk)
        return table, actions.acting_seat(table, user_id(request), number_in(request, "seat"))


@extend_schema(tags=["tables"], parameters=[ID])
class InvitationViewSet(ViewSet):
    lookup_value_regex = "[0-9a-f]{32}"

    @extend_schema(responses=JSON)
    def retrieve(self, request: Request, pk: str) -> Response:
        """What the last part of a seat's link invites you to."""
        return Response(answers.invitation(invitations.invited_seat(pk)))

    @extend_schema(request=requests.JoinSerializer, responses=JSON)
    @action(detail=True, methods=["post"])
    def join(self, request: Request, pk: str) -> Response:
        seat = invitations.invited_seat(pk)
        given = checked(requests.JoinSerializer, request)
        deck = deck_for(request.user, seat.table.game, given.get("deck"))
        return shown(request, invitations.join(seat, account_for(request), deck, given["name"]))
