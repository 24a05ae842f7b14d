"""Storing the lists that a request brought."""

from django.http import HttpRequest

from decks import limits
from decks.building import editing
from decks.formats.reading import ReadList
from decks.models import SavedDeck
from longbox.accounts.guests import account_for
from longbox.web.limits import spend
from rules.core.game import Game


def keep_uploads(request: HttpRequest, game: Game, lists: list[ReadList]) -> list[SavedDeck]:
    for _read in lists:
        spend(request, "new deck", *limits.NEW_DECKS)
    return editing.keep_all(account_for(request), game, lists)
