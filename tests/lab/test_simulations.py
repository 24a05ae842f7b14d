import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone
from rest_framework.test import APIClient

from decks.browsing import library
from lab import starting, tasks
from lab.models import OpenShard, Simulation
from playtest import history
from playtest.models import Table
from rules.core.simulation.counting import play_shard
from rules.core.simulation.plan import Shard
from rules.games import game_named
from tests.pools import ROOT

URL = "/api/v1/simulations/"


@pytest.fixture
def refs(db):
    return [deck.ref for deck in library.ready_decks(game_named("hero-rush"))]


@pytest.fixture
def simulate(api, refs):
    usual = {"game": "hero-rush", "deck": refs[0], "games": 30, "seed": 7}
    bots = {"bot": "random", "opponent_bot": "random"}
    return lambda **fields: api.post(URL, {**usual, **bots, **fields})


@pytest.fixture
def no_worker(monkeypatch):
    monkeypatch.setattr(tasks, "set_going", lambda simulation_id: None)
    return monkeypatch


def counts(result):
    return [result[name] for name in ("games", "wins", "losses", "draws", "decisions")]


def test_the_api_and_the_command_agree(simulate, refs):
    run = simulate(against=[refs[1]]).json()
    assert (run["state"], run["games_played"]) == ("done", 30)
    ours, theirs = (
        ROOT / f"fixtures/hero-rush/decks/{ref.removeprefix('ready-')}.json" for ref in refs[:2]
    )
    output = StringIO()
    options = "--games 30 --seed 7 --bot random --opponent-bot random --workers 1 --json"
    call_command(
        "simulate", "hero-rush", ours, f"--against={theirs}", *options.split(), stdout=output
    )
    assert counts(json.loads(output.getvalue())) == counts(run["result"])


def test_any_game_opens_on_a_table_and_ends_as_it_was_counted(api, simulate, refs):
    run = simulate(against=[refs[1]], games=4).json()
    for game in run["result"]["first_games"]:
        job = api.post(f"{URL}{run['id']}/open/", {"index": game["index"]}).json()
        table = Table.objects.get(pk=job["result"]["table"])
        winners = history.moment_at(table, table.last_step).match.outcome.winners
        assert winners == {"win": (0,), "loss": (1,), "draw": ()}[game["result"]]
    assert api.post(f"{URL}{run['id']}/open/", {"index": 4}).status_code == 400


def test_a_dead_workers_shard_is_played_again_and_counted_once(api, simulate, no_worker):
    pk = simulate().json()["id"]
    held = tasks._lease(pk)
    while tasks.play_a_shard(pk):
        pass
    assert api.get(f"{URL}{pk}/").json()["games_played"] == 10
    no_worker.undo()
    long_ago = timezone.now() - timedelta(minutes=1)
    OpenShard.objects.update(leased_until=long_ago)
    Simulation.objects.update(stirred=long_ago)
    revived = api.get(f"{URL}{pk}/").json()
    tasks.count(held, play_shard(*tasks.materials(pk), Shard(0, held.start, held.stop)))
    assert api.get(f"{URL}{pk}/").json() == revived
    assert counts(revived["result"]) == counts(simulate().json()["result"])


def test_cancelling_keeps_the_games_so_far(api, simulate, no_worker):
    pk = simulate().json()["id"]
    tasks.play_a_shard(pk)
    run = api.post(f"{URL}{pk}/cancel/").json()
    assert (run["state"], run["games_played"]) == ("cancelled", 20)
    assert not tasks.play_a_shard(pk)


def test_limits_are_named(simulate, refs, no_worker):
    too_many = simulate(games=60_000, against=refs[:2])
    assert (too_many.status_code, str(starting.MAX_GAMES) in too_many.json()["error"]) == (
        413,
        True,
    )
    assert [simulate().status_code for _ in range(3)] == [201, 201, 429]


def test_a_simulation_is_private(simulate, player):
    run, other = simulate(games=2).json(), APIClient()
    for _ in ("anonymous", "signed in"):
        assert other.get(URL).json()["count"] == 0
        assert other.get(run["url"]).status_code == 404
        assert other.delete(f"{URL}{run['id']}/").status_code == 404
        assert other.post(f"{URL}{run['id']}/cancel/").status_code == 404
        other.force_login(player)


def test_a_deleted_result_comes_back_from_a_bin_of_the_latest(api, simulate, monkeypatch):
    monkeypatch.setattr("lab.api.IN_BIN", 1)
    older, newer = (simulate(games=2).json() for _ in range(2))
    for run in (older, newer):
        assert api.delete(f"{URL}{run['id']}/").status_code == 204
    assert api.get(URL).json()["count"] == 0
    assert api.get(newer["url"]).status_code == 404
    assert api.post(f"{URL}{older['id']}/restore/").status_code == 404
    assert api.post(f"{URL}{newer['id']}/restore/").json() == newer


def test_two_versions_of_a_deck_are_told_apart(api, simulate, refs):
    deck = api.post("/api/v1/decks/", {"copy": refs[0]}).json()
    run = simulate(deck=deck["id"], compare_with=f"{deck['id']}@1", games=2).json()
    assert run["decks"] == [deck["name"], f"{deck['name']} · v1"]
