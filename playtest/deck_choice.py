"""The deck that an API request names for a seat."""

from collections.abc import Callable
from typing import Any

import msgspec
from django.http import Http404

from decks.browsing import library
from decks.formats.deck_file import BROKEN, check_header
from decks.limits import check_deck, one_line
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.wording import Refusal, Text

NO_SUCH_DECK = Text("You have no deck “{ref}” for this game.", "本游戏中找不到卡组“{ref}”。")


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
            raise Refusal(NO_SUCH_DECK.format(ref=one_line(given))) from None
    try:
        deck = msgspec.convert(given, Deck)
    except msgspec.ValidationError as error:
        raise Refusal(BROKEN.format(why=error)) from error
    check_header(deck, game)
    check_deck(deck)
    deck.name = one_line(deck.name)
    return deck
