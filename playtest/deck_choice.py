"""The deck that an API request names for a seat."""

from collections.abc import Callable
from typing import Any

from django.http import Http404
from django.utils.translation import gettext as _

from decks.browsing import library
from decks.formats.deck_file import check_header
from decks.limits import check_deck, checked_name, one_line
from longbox.api.inputs import from_json
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Refusal


def deck_for(
    user: object, game: Game, given: Any, find: Callable[..., library.JudgedDeck] = library.find
) -> Deck | None:
    """`given` is a saved or ready deck's id, a whole deck file, or nothing."""
    if given is None:
        return None
    if isinstance(given, str):
        try:
            return find(user, given, game).deck
        except Http404:
            raise Refusal(
                _("You have no deck “%(ref)s” for this game.") % {"ref": one_line(given)}
            ) from None
    deck = from_json(given, Deck)
    check_header(deck, game)
    check_deck(deck)
    deck.name = checked_name(deck.name)
    return deck
