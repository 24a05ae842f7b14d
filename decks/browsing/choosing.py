"""Keeps long lists of decks easy to choose from: a few to start with, headings, and a search."""

from collections import Counter
from typing import Annotated, Literal

from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from cards.search.folding import name_key
from decks.browsing.library import JudgedDeck, ready_decks
from decks.browsing.shipped import Kind, kind_of, shipped_decks
from decks.collection.stock import Stocks
from rules.core.game import Game

FEATURED = 6  # of each kind


class ReadyQuery(Struct):
    q: Annotated[str, Meta(max_length=200, description="Words of a name, hero or colour.")] = ""
    kind: Literal["", "starter", "event", "practice"] = ""
    order: Literal["", "lacking"] = ""


def featured(game: Game) -> list[JudgedDeck]:
    """The ready decks to offer a newcomer: the first starters, and practice decks."""
    ready = ready_decks(game)
    kinds = ([d for d in ready if kind_of(d.ref) is kind] for kind in (Kind.STARTER, Kind.PRACTICE))
    return [deck for decks in kinds for deck in decks[:FEATURED]]


def grouped(decks: list[JudgedDeck]) -> list[tuple[str, list[tuple[str, str]]]]:
    """A menu's ids and names under headings, since a copy has the name of its ready deck."""
    groups = {_("Your decks"): [deck for deck in decks if deck.saved]}
    for kind in Kind:
        ready = [deck for deck in decks if not deck.saved and kind_of(deck.ref) is kind]
        groups[str(kind.label)] = sorted(ready, key=lambda deck: deck.ref)
    return [(name, _told_apart(group)) for name, group in groups.items() if group]


def ready_matching(game: Game, query: ReadyQuery, stocks: Stocks) -> list[JudgedDeck]:
    wanted = [name_key(word) for word in query.q.split()]
    decks = [d for d in ready_decks(game) if query.kind in ("", kind_of(d.ref))]
    decks = [deck for deck in decks if all(word in _words_of(deck) for word in wanted)]
    return sorted(decks, key=lambda deck: stocks.lacking(deck.file) or 0) if query.order else decks


def _words_of(deck: JudgedDeck) -> str:
    words = [deck.name, shipped_decks(deck.game)[deck.ref].name]
    words += [label for term in deck.identity for label in term.label]
    words += [placing.event for placing in deck.placings]
    return " ".join(map(name_key, words))


def _told_apart(decks: list[JudgedDeck]) -> list[tuple[str, str]]:
    """A campaign's copy says so, and decks that still read alike say when they were changed."""
    names = [f"{d.name} · {d.context.label}" if d.context else d.name for d in decks]
    copies, choices = Counter(names), []
    for deck, name in zip(decks, names, strict=True):
        if copies[name] > 1:
            when = (
                date_format(localtime(deck.saved.updated), "SHORT_DATETIME_FORMAT")
                if deck.saved
                else ""
            )
            name = " · ".join(filter(None, [name, when, f"#{deck.ref[-4:]}"]))
        choices.append((deck.ref, name))
    return choices
