import pytest

from decks.browsing import library
from lab import tasks
from rules.games import game_named
from tests.pools import ROOT

URL = "/api/v1/simulations/"


def deck_file(ref):
    return ROOT / f"fixtures/hero-rush/decks/{ref.removeprefix('ready-')}.json"


@pytest.fixture
def refs(db):
    return [deck.ref for deck in library.ready_decks(game_named("hero-rush"))]


@pytest.fixture
def simulate(api, refs):
    usual = {"game": "hero-rush", "deck": refs[0], "games": 30, "seed": 7, "bot": "random"}
    return lambda **fields: api.post(URL, {**usual, **fields})


@pytest.fixture
def no_worker(monkeypatch):
    monkeypatch.setattr(tasks, "set_going", lambda simulation_id: None)
    return monkeypatch
