from typing import Annotated, Any

from django.urls import reverse
from msgspec import Meta, Struct
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request

from cards.tryout.drafts import Draft, keep, read_draft
from longbox.api.endpoints import Created, Endpoint
from longbox.web.language import say
from longbox.web.limits import spend
from rules.core.cards import Card
from rules.core.game import Game

TRIES_A_MINUTE = 60


class Verdict(Struct):
    automated: bool
    manual: Annotated[str | None, Meta(description="Where reading stopped, and why.")]
    literal: Annotated[str, Meta(description="The literal English, where the game has one.")]
    tags: dict[str, tuple[str, ...]]
    program: Annotated[Any, Meta(description="The compiled text.")]


class Kept(Struct):
    code: str
    url: str


def tried(request: Request, game: Game, draft: Draft) -> Card:
    spend(request, "try", TRIES_A_MINUTE, 60)
    return read_draft(game, draft)


class TryView(Endpoint):
    def post(self, request: Request, game: Game, body: Draft) -> Verdict:
        """Read any card text, in the language in which the game is printed. Nothing is stored."""
        read = tried(request, game, body).reading
        manual = say(read.manual) or None
        return Verdict(not manual, manual, read.literal, read.tags, read.program)


class KeepView(Endpoint):
    permission_classes = [IsAdminUser]

    def post(self, request: Request, game: Game, body: Draft) -> Created[Kept]:
        """Add a tried card to the catalogue. Staff only."""
        code = keep(game, tried(request, game, body))
        return Kept(code, reverse("cards:card", kwargs={"game": game, "code": code}))
