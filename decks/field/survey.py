"""What a field plays. A deck counts once for each of its placings."""

import datetime
from collections import Counter, defaultdict
from itertools import groupby

from msgspec import Struct

from decks.field.entries import Entry
from longbox.web.language import say

STAPLES = 24


class Archetype(Struct):
    """The decks of the same colours, or of the same hero."""

    identity: list[str]
    name: str
    decks: int
    percent: int
    wins: int
    best: int  # the best place


class Staple(Struct):
    card: str
    decks: int
    percent: int
    copies: float  # on average, in the decks that have it


class Placed(Struct):
    deck: str
    name: str
    url: str
    place: int
    top: bool
    label: str
    credit: str  # empty where a user of this site recorded it


class Event(Struct):
    name: str
    date: datetime.date
    placings: list[Placed]

    @property
    def credits(self) -> list[str]:
        return sorted({placed.credit for placed in self.placings if placed.credit})


class Survey(Struct):
    decks: int
    archetypes: list[Archetype]
    staples: list[Staple]
    events: list[Event]


def survey(entries: list[Entry]) -> Survey:
    return Survey(len(entries), _archetypes(entries), _staples(entries), _events(entries))


def _archetypes(entries: list[Entry]) -> list[Archetype]:
    places, labels = defaultdict(list), dict[tuple[str, ...], str]()
    for deck, placing in entries:
        # Red-Blue and Blue-Red differ only in which has more cards.
        keys = tuple(sorted(term.key for term in deck.identity))
        places[keys].append(placing.place)
        labels.setdefault(keys, " · ".join(say(term.label) for term in deck.identity))
    found = [
        Archetype([*keys], labels[keys], len(p), _percent(len(p), entries), p.count(1), min(p))
        for keys, p in places.items()
    ]
    return sorted(found, key=lambda each: (-each.decks, each.best, each.identity))


def _staples(entries: list[Entry]) -> list[Staple]:
    """Of the main deck alone: every deck has Rush Points, and that tells nothing."""
    decks, copies = Counter[str](), Counter[str]()
    for deck, _placing in entries:
        lines = [*deck.file.entries(deck.game.construction.sections[0].key, deck.pool)]
        decks.update({line.card.code for line in lines})
        for line in lines:
            copies[line.card.code] += line.copies
    commonest = sorted(decks, key=lambda code: (-decks[code], -copies[code], code))[:STAPLES]
    return [
        Staple(c, decks[c], _percent(decks[c], entries), round(copies[c] / decks[c], 1))
        for c in commonest
    ]


def _events(entries: list[Entry]) -> list[Event]:
    events = []
    for _occasion, group in groupby(entries, key=lambda entry: entry.placing.occasion):
        placed = list(group)
        rows = [Placed(d.ref, d.name, d.url, p.place, p.top, p.label, d.credit) for d, p in placed]
        events.append(Event(placed[0].placing.event, placed[0].placing.date, rows))
    return events


def _percent(decks: int, entries: list[Entry]) -> int:
    return round(100 * decks / len(entries))
