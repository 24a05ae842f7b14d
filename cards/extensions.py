"""Where the apps above the catalogue add to its search and its pages."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from django.http import HttpRequest
from django.utils.module_loading import import_string
from django_stubs_ext import StrPromise

from longbox.apps import declared
from longbox.web.language import in_both_languages
from rules.core.cards import Card, CardSet
from rules.core.game import Game
from rules.core.wording import Text


class UserFlag(NamedTuple):
    """An `is:` whose answer depends on who asks. The user may be None or anonymous."""

    wording: StrPromise
    keys_for: Callable[[Any, Game], Iterable[str]]  # card numbers or printing keys

    @property
    def label(self) -> Text:
        return in_both_languages(self.wording)


class UserCount(NamedTuple):
    """A number of each card that depends on who asks, as in `owned>=3`."""

    wording: StrPromise
    function: str  # by its dotted name. It takes the user and the game, and counts by card number

    def counts_for(self, user: Any, game: Game) -> Mapping[str, int]:
        counts: Mapping[str, int] = import_string(self.function)(user, game)
        return counts


user_counts: dict[str, UserCount] = {}
user_flags: dict[str, UserFlag] = {}


def drawn(kind: str, request: HttpRequest, game: Game, about: Card | CardSet) -> list[str]:
    """The safe HTML of the apps' `card_panels` or `set_panels`.

    Those functions are listed by their dotted names, so that a command does not import the pages.
    """
    return [import_string(panel)(request, game, about) for panel in declared(kind)]
