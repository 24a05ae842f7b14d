"""A deck's earlier versions, and what differs between two lists."""

from copy import copy
from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from msgspec import Struct

from decks.browsing import library
from decks.browsing.library import JudgedDeck
from decks.building.edits import difference
from decks.models import Revision, SavedDeck
from rules.core.decks import Deck, Difference
from rules.core.game import Game
from rules.games import game_named


class Comparison(Struct):
    cards: list[Difference]
    options: dict[str, tuple[Any, Any]]


def revision(saved: SavedDeck, version: int) -> Revision:
    return get_object_or_404(saved.revisions, version=version)


def revisions(saved: SavedDeck, *, every: bool) -> QuerySet[Revision]:
    """Newest first: every edit, or only the versions worth going back to."""
    found = saved.revisions.all()
    return found if every else found.filter(Q(milestone=True) | Q(version=saved.version))


def deck_at(saved: SavedDeck, version: int) -> SavedDeck:
    """An unsaved copy of the deck as it was at a version. Version 0 is the blank deck."""
    old = copy(saved)
    earlier = saved.revisions.filter(version__lte=version)
    then = earlier.first()
    file = then.file(saved.game) if then else library.blank(game_named(saved.game))
    old.name, old.options, old.sections = file.name, file.options, file.sections
    old.tags = then.tags if then else []
    old.notes = earlier.exclude(notes=None).values_list("notes", flat=True).first() or ""
    return old


def find_version(user: object, address: str, game: Game | None = None) -> JudgedDeck:
    """The deck at `REF` or `REF@VERSION`. Only its owner sees a deck's past."""
    ref, _, version = address.partition("@")
    found = library.find(user, ref, game)
    if not version:
        return found
    if not (found.saved and found.belongs_to(user) and version.isdecimal() and len(version) < 10):
        raise Http404
    old = revision(found.saved, int(version)).file(found.game.slug)
    return JudgedDeck(found.ref, found.game, old, found.saved)


def compare(before: Deck, after: Deck) -> Comparison:
    cards = []
    for change in difference(before.sections, after.sections):
        had = before.sections.get(change.section, {}).get(change.card, 0)
        cards.append(Difference(change.section, change.card, had, had + change.by))
    pairs = {
        key: (before.options.get(key), after.options.get(key))
        for key in {**before.options, **after.options}
    }
    return Comparison(cards, {key: pair for key, pair in pairs.items() if pair[0] != pair[1]})
