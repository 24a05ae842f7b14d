"""The field's decks: the ready ones that placed, and those of the user and of the community."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from decks.browsing import library
from decks.browsing.library import JudgedDeck
from decks.browsing.sharing import placed_term
from decks.field.placings import Placing
from decks.models import Facet, SavedDeck
from rules.core.game import Game

SAMPLE = 200  # the latest placed decks of the user, and as many of the community


class Scope(Struct, frozen=True):
    """Which part of the field: by who recorded it, and by an event's name."""

    source: Literal["all", "ready", "community", "mine"] = "all"
    event: Annotated[str, Meta(max_length=200)] = ""


class Entry(NamedTuple):
    deck: JudgedDeck
    placing: Placing


def entries_of(user: object, game: Game, scope: Scope) -> list[Entry]:
    """The latest event first, and in each the best placing. Only a legal list counts."""
    decks = library.ready_decks(game) if scope.source in ("all", "ready") else []
    decks += JudgedDeck.each_of(_recorded(user, game, scope))
    entries = [
        Entry(deck, placing)
        for deck in decks
        for placing in deck.placings
        if not placing.outdated
        and scope.event.casefold() in ("", placing.event.casefold())
        and deck.legal
    ]
    entries.sort(key=lambda entry: entry.placing.place)
    return sorted(entries, key=lambda entry: entry.placing.occasion, reverse=True)


def field_decks(user: object, game: Game, scope: Scope) -> list[JudgedDeck]:
    """Each deck once, in the order of its entries."""
    return list({entry.deck.ref: entry.deck for entry in entries_of(user, game, scope)}.values())


def _recorded(user: object, game: Game, scope: Scope) -> list[SavedDeck]:
    decks, found = SavedDeck.objects.filter(game=game.slug).defer("notes"), list[SavedDeck]()
    if scope.source in ("all", "mine"):
        found += decks.owned_by(user).kept().exclude(placings=[])[:SAMPLE]
    if scope.source in ("all", "community"):
        facets = Facet.objects.filter(term=placed_term(game)).order_by("-updated")
        found += decks.public().filter(id__in=facets.values("deck")[:SAMPLE])
    return list(dict.fromkeys(found))
