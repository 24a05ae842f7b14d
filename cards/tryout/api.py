from typing import Annotated, Any

from django.urls import reverse
from msgspec import Meta, Struct
from rest_framework.permissions import IsAdminUser
from rest_framework.request import Request

from cards.tryout.drafts import Draft, Tried, keep, read_draft
from longbox.api.endpoints import Created, Endpoint
from longbox.web.language import say
from longbox.web.limits import spend
from longbox.web.vocabulary import in_readers_terms
from rules.core.game import Game

TRIES_A_MINUTE = 60


class Verdict(Struct):
    automated: bool
    manual: Annotated[str | None, Meta(description="Where reading stopped, and why.")]
    literal: Annotated[str, Meta(description="The literal English of all that was read.")]
    unread: Annotated[list[str], Meta(description="The lines that were not.")]
    tags: dict[str, tuple[str, ...]]
    program: Annotated[Any, Meta(description="The compiled text.")]


class Kept(Struct):
    code: str
    url: str


def tried(request: Request, game: Game, draft: Draft) -> Tried:
    spend(request, "try", TRIES_A_MINUTE, 60)
    return read_draft(game, draft)


class TryView(Endpoint):
    def post(self, request: Request, game: Game, body: Draft) -> Verdict:
        """Read any card text, in the language in which the game is printed. Nothing is stored."""
        found = tried(request, game, body)
        read, unread = found.card.reading, [line.text for line in found.lines if not line.is_read]
        manual = say(read.manual) or None
        literal = in_readers_terms(found.literal)
        return Verdict(not manual, manual, literal, unread, read.tags, read.trees)


class KeepView(Endpoint):
    permission_classes = [IsAdminUser]

    def post(self, request: Request, game: Game, body: Draft) -> Created[Kept]:
        """Add a tried card to the catalogue. Staff only."""
        code = keep(game, tried(request, game, body).card)
        return Kept(code, reverse("cards:card", kwargs={"game": game, "code": code}))
