"""Card pools and decks for tests that need no database."""

import os
from functools import cache
from importlib import import_module
from pathlib import Path

import msgspec
import pytest

from rules.core.cards import CardList, Pool
from rules.core.decks import Deck
from rules.games import game_named

ROOT = Path(__file__).resolve().parent.parent
SHARED = Path(os.environ.get("LONGBOX_TEST_DATA", ROOT.parent / "shared"))


def shared(relative):
    """A path in the real test data. Skips the test where that data is absent."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"no real data at {relative}: set LONGBOX_TEST_DATA", allow_module_level=True)
    return path


def read_deck(path):
    return msgspec.json.decode(path.read_bytes(), type=Deck)


def _pool(slug, found):
    return Pool(game_named(slug).read(found.cards), found.sets, found.tables)


@cache
def practice_pool(slug):
    path = ROOT / "fixtures" / slug / "cards.json"
    return _pool(slug, msgspec.json.decode(path.read_bytes(), type=CardList))


def practice_decks(slug):
    decks = map(read_deck, sorted((ROOT / "fixtures" / slug / "decks").glob("*.json")))
    pool = practice_pool(slug)
    return [d for d in decks if all(key in pool for keys in d.sections.values() for key in keys)]


@cache
def real_pool(slug):
    source = import_module(f"cards.sources.{game_named(slug).package}")
    return _pool(slug, source.read(shared(f"data/{slug}")))


@cache
def whole_pool(slug):
    """Real and practice cards together, as a synced site has them."""
    real, practice = real_pool(slug), practice_pool(slug)
    sets = [*real.sets.values(), *practice.sets.values()]
    return Pool([*real, *practice], sets, {**practice.tables, **real.tables})
