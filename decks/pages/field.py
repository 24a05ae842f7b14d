"""The page that shows what the field plays."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from cards.catalogue import pool_of
from decks.field.entries import Scope, entries_of
from decks.field.survey import survey
from longbox.api.inputs import from_page
from rules.core.game import Game


@require_safe
def field(request: HttpRequest, game: Game) -> HttpResponse:
    scope = from_page(request.GET, Scope)
    context = {
        "pool": pool_of(game),
        "scope": scope,
        "survey": survey(entries_of(request.user, game, scope)),
        "sources": {
            "all": _("All placings"),
            "ready": _("Tournament decks"),
            "community": _("Community decks"),
            "mine": _("Your decks"),
        },
    }
    return render(request, "decks/field.html", context)
