"""The reader's three parts. Each is fetched and kept alone, as they change at different times."""

import gzip
from collections.abc import Hashable, Iterable
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from cards.catalogue import pool_of
from cards.search.keys import spelling_for
from decks.browsing.library import JudgedDeck
from decks.models import SavedDeck
from longbox.web.vocabulary import present_wording
from pocket.entries import Entry, card_entries, deck_entry, ruling_entry, term_entry
from rules.core.cards import Pool
from rules.core.game import Game
from rulings.finding import rulings_of
from rulings.models import AddedRuling

MAX_DECKS = 200  # the most recently changed
PRIVATE = "decks"
NAMES = ("cards", "rules", PRIVATE)


class Part(NamedTuple):
    """Held compressed: the Champions cards would take several megabytes in every worker."""

    gzipped: bytes
    version: str

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Part":
        listed = list(entries)
        keys = "".join(entry.names + entry.words for entry in listed)
        content = msgspec.json.encode({"spelling": spelling_for(keys), "entries": listed})
        return cls(gzip.compress(content, mtime=0), blake2b(content, digest_size=12).hexdigest())

    @property
    def json(self) -> bytes:
        return gzip.decompress(self.gzipped)


def part_named(name: str, game: Game, user: object) -> Part:
    pool = pool_of(game)
    if name == PRIVATE:
        own = SavedDeck.objects.owned_by(user).kept().filter(game=game.slug).defer("notes")
        return Part.of(deck_entry(JudgedDeck.of(saved)) for saved in own[:MAX_DECKS])
    if name == "cards":
        return pool.derived(_cards, game, present_wording())
    added = repr(list(AddedRuling.objects.filter(game=game.slug).values()))
    return pool.remembering(_rules, 4)(game, present_wording(), added)


def _cards(pool: Pool, game: Game, wording: Hashable) -> Part:
    return Part.of(card_entries(game, pool))


def _rules(pool: Pool, game: Game, wording: Hashable, added: str) -> Part:
    """Made again whenever what staff have `added` changes."""
    terms = [term_entry(game, term) for term in game.glossary]
    return Part.of([*terms, *(ruling_entry(game, ruling, pool) for ruling in rulings_of(game))])
