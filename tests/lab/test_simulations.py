import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.utils import timezone
from rest_framework.test import APIClient

from lab import starting, tasks
from lab.models import OpenShard, Simulation
from longbox.api.json import encode
from playtest import history
from playtest.models import Table
from rules.core.simulation import stages
from rules.core.simulation.counting import play_shard
from rules.core.simulation.plan import Shard
from rules.games import game_named
from tests.lab.conftest import URL, deck_file
from tests.pools import practice_pool


def counts(result):
    return [result[name] for name in ("games", "wins", "losses", "draws", "decisions")]


def test_the_api_and_the_command_agree(simulate, refs):
    run = simulate(against=[refs[1]]).json()
    assert (run["state"], run["games_played"]) == ("done", 30)
    ours, theirs = map(deck_file, refs[:2])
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
    plan, shard = Simulation.objects.get(pk=pk).plan, Shard(0, held.start, held.stop)
    tasks.count(held, play_shard(game_named(plan.game), plan, tasks.cards_of(pk), shard))
    assert api.get(f"{URL}{pk}/").json() == revived
    assert counts(revived["result"]) == counts(simulate().json()["result"])


def test_cancelling_keeps_the_games_so_far(api, simulate, no_worker):
    pk = simulate().json()["id"]
    tasks.play_a_shard(pk)
    run = api.post(f"{URL}{pk}/cancel/").json()
    assert (run["state"], run["games_played"]) == ("cancelled", 20)
    assert not tasks.play_a_shard(pk)
    no_worker.undo()
    resumed = api.post(f"{URL}{pk}/play-on/").json()
    assert (resumed["state"], counts(resumed["result"])) == (
        "done",
        counts(simulate().json()["result"]),
    )


def test_a_comparison_with_too_few_games_says_so_and_plays_on(api, simulate, refs):
    deck = json.loads(deck_file(refs[0]).read_text())
    dear = next(card.code for card in practice_pool("hero-rush") if card.stats.get("level") == 6)
    bad = deck | {"name": "Too dear", "sections": {"main": {dear: 50}}}
    run = simulate(deck=bad, compare_with=deck, against=[refs[0]], games=25).json()
    assert run["result"]["comparison"]["verdict"] == "unclear"
    page = api.get(run["url"]).text
    needed = run["result"]["comparison"]["games_needed"]
    assert "Too few games for a verdict" in page
    assert (needed > 25, f"About {needed} games are needed" in page) == (True, True)
    assert "Both sides played by Random bot (random)" in page

    run = api.post(f"{URL}{run['id']}/play-on/").json()
    assert (run["result"]["comparison"]["verdict"], run["can_play_on"]) == ("better", False)
    assert api.post(f"{URL}{run['id']}/play-on/").status_code == 400
    asked = simulate(deck=bad, compare_with=deck, against=[refs[0]], games=25, until_clear=True)
    assert counts(asked.json()["result"]) == counts(run["result"])


def test_a_comparison_cancelled_at_once_has_no_verdict(api, simulate, refs, no_worker):
    run = simulate(compare_with=refs[1]).json()
    api.post(f"{URL}{run['id']}/cancel/")
    page = api.get(run["url"]).text
    assert "Too few games for a verdict" in page
    assert "At least 30 games are needed" in page


def test_an_interrupted_command_shows_its_games_and_goes_on_from_there(refs, monkeypatch):
    def command(output):
        options = ["--games", "50", "--bot", "random", "--workers", "1", "--json"]
        call_command("simulate", "hero-rush", deck_file(refs[0]), *options, stdout=output)
        return json.loads(output.getvalue())

    whole, work, played = command(StringIO()), stages.work, []

    def interrupted(game, plan, pool, earlier, shard):
        played.append(shard.start)
        if played == [0, 20]:
            raise KeyboardInterrupt
        return work(game, plan, pool, earlier, shard)

    monkeypatch.setattr(stages, "work", interrupted)
    with pytest.raises(SystemExit):
        command(output := StringIO())
    assert json.loads(output.getvalue())["games"] == 20
    assert (counts(command(StringIO())), played) == (counts(whole), [0, 20, 20, 40])


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["Both sides played by Random bot", "Opening hands", "Cards that matter", "Used"]),
        ("zh-hans", ["双方均由随机机器人", "起始手牌", "关键卡", "使用"]),
    ],
)
def test_the_command_gives_the_advice_in_either_language(refs, language, phrases):
    ours, output = deck_file(refs[0]), StringIO()
    options = f"--games 70 --bot random --workers 1 --lang {language} --against".split()
    call_command("simulate", "hero-rush", ours, *options, ours, stdout=output)
    assert [phrase for phrase in phrases if phrase not in output.getvalue()] == []


def test_a_result_of_the_first_release_opens_without_the_newer_figures(api, simulate, refs):
    run = simulate(compare_with=refs[1], against=[refs[0]], games=4).json()
    stored = Simulation.objects.get()
    newer = ("second/", "used/", "opening/", "early against/", "going/", "against/", "ability/")
    sums = {name: each for name, each in stored.tally.sums.items() if not name.startswith(newer)}
    plan = json.loads(stored.plan_json)
    del plan["most_games"], plan["tuning"]
    Simulation.objects.update(
        tally_json=encode({"sums": sums}).decode(), plan_json=json.dumps(plan)
    )
    old = api.get(f"{URL}{run['id']}/").json()
    assert counts(old["result"]) == counts(run["result"])
    assert ({card["used"] for card in old["result"]["cards"]}, old["can_play_on"]) == (
        {None},
        False,
    )
    assert "An earlier version of Longbox" in api.get(run["url"]).text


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
        for action in ("cancel", "play-on", "save"):
            assert other.post(f"{URL}{run['id']}/{action}/").status_code == 404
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
