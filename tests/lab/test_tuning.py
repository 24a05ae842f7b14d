import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from lab import tasks
from lab.models import Simulation
from tests.lab.conftest import URL, deck_file
from tests.pools import ROOT, practice_pool


@pytest.fixture
def tune(api, refs):
    usual = {"game": "hero-rush", "deck": refs[0], "games": 40, "seed": 7, "bot": "random"}
    return lambda **fields: api.post(f"{URL}tune/", {**usual, **fields})


def command(*arguments):
    output = StringIO()
    call_command("tune", *arguments, "--workers=1", stdout=output)
    return output.getvalue()


def deck_at(api, deck_id):
    return api.get(f"/api/v1/decks/{deck_id}/").json()


def test_the_api_and_the_command_agree(api, tune, refs):
    kept = min(json.loads(deck_file(refs[0]).read_text())["sections"]["main"])
    name = practice_pool("hero-rush")[kept].text_in("en").name
    run = tune(against=[refs[1]], swaps=3, from_cards="lv<=3", keep=[kept]).json()
    options = ["--games=40", "--seed=7", "--bot=random", "--swaps=3", "--from-cards=lv<=3"]
    options += [f"--against={deck_file(refs[1])}", f"--keep={name.lower()}"]
    answer = json.loads(command("hero-rush", deck_file(refs[0]), *options, "--json"))
    assert answer == run["tuning"]
    assert (answer["verdict"], answer["changes"], answer["kept"]) == ("nothing", [], [kept])
    assert {"value", "low", "high"} <= answer["gain"].keys()
    added = [
        each["card"] for each in answer["unproven"]["changes"] if each["after"] > each["before"]
    ]
    assert {practice_pool("hero-rush")[code].stats["level"] <= 3 for code in added} == {True}
    assert "It found nothing that is clearly better" in api.get(run["url"]).text
    assert "没有找到" in command("hero-rush", deck_file(refs[0]), *options, "--lang=zh-hans")
    assert api.post(f"{URL}{run['id']}/open/", {"index": 0, "version": 1}).json()["result"]["table"]


def test_the_result_is_saved_once_as_a_new_version(api, tune, refs):
    deck = api.post("/api/v1/decks/", {"copy": refs[0]}).json()
    run = tune(deck=deck["id"]).json()
    assert [api.post(f"{URL}{run['id']}/save/").json()["id"] for _ in range(2)] == [deck["id"]] * 2
    saved = deck_at(api, deck["id"])
    assert saved["sections"] == run["tuning"]["unproven"]["deck"]["sections"] != deck["sections"]
    assert (saved["version"], saved["legal"]) == (deck["version"] + 1, True)


def test_saving_spares_a_deck_that_was_edited_meanwhile(api, tune, refs):
    deck = api.post("/api/v1/decks/", {"copy": refs[0]}).json()
    run = tune(deck=deck["id"]).json()
    change = {"section": "main", "card": min(deck["sections"]["main"]), "by": -1}
    api.patch(f"/api/v1/decks/{deck['id']}/", {"changes": [change]})
    edited = deck_at(api, deck["id"])
    saved = deck_at(api, api.post(f"{URL}{run['id']}/save/").json()["id"])
    assert (saved["name"], saved["legal"]) == (f"{deck['name']} (tuned)", True)
    assert deck_at(api, deck["id"]) == edited != deck


def test_a_collection_limits_the_cards_and_their_copies(api, tune, no_worker):
    tune()
    anything = Simulation.objects.get().plan
    code = next(c for c in anything.tuning.supply if c not in anything.versions[0].sections["main"])
    assert "collection has no cards" in tune(from_collection=True).json()["error"]
    api.patch("/api/v1/hero-rush/collection/", {"counts": {code: 2}})
    run = tune(from_collection=True).json()
    assert Simulation.objects.get(pk=run["id"]).plan.tuning.supply == {code: 2}


def test_a_cancelled_tuning_shows_its_best_try_and_goes_on_to_the_same_end(api, tune, no_worker):
    pk = tune().json()["id"]
    for _ in range(5):
        tasks.play_a_shard(pk)
    stopped = api.post(f"{URL}{pk}/cancel/").json()
    assert (stopped["games_played"], stopped["tuning"]["verdict"]) == (14, "unfinished")
    assert stopped["tuning"]["unproven"]["changes"]
    assert stopped["tuning"]["unproven"]["gain"] is None
    assert "Go on from here" in api.get(stopped["url"]).text
    no_worker.undo()
    assert api.post(f"{URL}{pk}/play-on/").json()["tuning"] == tune().json()["tuning"]


@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"games": 40_001}, 413, "40000"),
        ({"swaps": 0}, 400, "1 to 20"),
        ({"keep": ["Nobody at all"]}, 400, "Nobody at all"),
        ({"from_cards": "lv>99"}, 400, "No card matches"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(tune, fields, status, cause):
    answer = tune(**fields)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True)
    assert not Simulation.objects.exists()


@pytest.mark.parametrize(
    ("game", "cause"), [("marvel-champions", "no scenario “01094”"), ("hero-rush", "no scenarios")]
)
def test_a_scenario_that_the_game_lacks_is_refused(db, game, cause):
    deck = min((ROOT / "fixtures" / game / "decks").glob("practice*.json"))
    with pytest.raises(CommandError, match=cause) as refusal:
        command(game, deck, "--scenario=01094")
    assert refusal.value.returncode == 2
