"""Lets something outside a deck, such as a campaign, have a say in its legality."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.judging.restrictions import declared_options
from decks.models import SavedDeck
from rules.core.decks import Deck
from rules.games import game_named


class Context(NamedTuple):
    options: dict[str, Any]  # laid over the deck's own; never stored or exported
    label: str
    url: str


Provider = Callable[[list[SavedDeck]], dict[str, Context]]  # by deck id
# By kind: each is asked about the decks whose `context` is `KIND:anything`.
providers: dict[str, Provider] = {}


def contexts_of(decks: list[SavedDeck]) -> dict[str, Context]:
    found: dict[str, Context] = {}
    for kind, provider in providers.items():
        if asked := [saved for saved in decks if saved.context.partition(":")[0] == kind]:
            found |= provider(asked)
    return found


def context_of(saved: SavedDeck) -> Context | None:
    return contexts_of([saved]).get(saved.id)


def within(deck: Deck, context: Context | None) -> Deck:
    """The deck as the rules should see it. A deck cannot store a context's options for itself."""
    declared = declared_options(game_named(deck.game))
    own = {key: value for key, value in deck.options.items() if key in declared}
    return replace(deck, options=own | (context.options if context else {}))
