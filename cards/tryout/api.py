from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request
from rest_framework.response import Response

from cards.tryout.drafts import Draft, keep, read_draft
from longbox.web.language import say
from longbox.web.limits import spend
from rules.core.cards import Card
from rules.core.game import Game

TRIES_A_MINUTE = 60


class Verdict(serializers.Serializer[Any]):
    automated = serializers.BooleanField()
    manual = serializers.CharField(allow_null=True, help_text="Where reading stopped, and why.")
    literal = serializers.CharField(help_text="The literal English, where the game has one.")
    tags = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))
    program = serializers.JSONField(allow_null=True, help_text="The compiled text.")


class Kept(serializers.Serializer[Any]):
    code = serializers.CharField()
    url = serializers.CharField()


def tried(request: HttpRequest | Request, game: Game, data: object) -> Card:
    spend(request, "try", TRIES_A_MINUTE, 60)
    draft = Draft(data=data)
    draft.is_valid(raise_exception=True)
    return read_draft(game, draft.validated_data)


@extend_schema(operation_id="cards_try", tags=["cards"], request=Draft, responses=Verdict)
@api_view(["POST"])
def try_card(request: Request, game: Game) -> Response:
    """Read any card text, in the language in which the game is printed. Nothing is stored."""
    reading = tried(request, game, request.data).reading
    return Response(
        {
            "automated": not reading.manual,
            "manual": say(reading.manual) if reading.manual else None,
            "literal": reading.literal,
            "tags": reading.tags,
            "program": reading.program,
        }
    )


@extend_schema(operation_id="cards_keep", tags=["cards"], request=Draft, responses={201: Kept})
@api_view(["POST"])
@permission_classes([IsAdminUser])
def keep_card(request: Request, game: Game) -> Response:
    """Add a tried card to the catalogue. Staff only."""
    code = keep(game, tried(request, game, request.data))
    url = reverse("cards:card", kwargs={"game": game, "code": code})
    return Response({"code": code, "url": url}, status=status.HTTP_201_CREATED)
