"""Marvel Champions decks against scenarios, through the API and the commands."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from msgspec.structs import replace

from lab.models import Simulation
from rules.core.cards import Pool, Reading
from rules.core.simulation.checking import checked
from rules.core.simulation.lab import Trial, lab_of
from rules.core.simulation.plan import Plan, Scenario
from rules.core.wording import Refusal, same
from rules.games import game_named
from tests.lab.conftest import URL
from tests.pools import ROOT, practice_decks, practice_pool

GAME, BARON = "marvel-champions", "baron_brume"
FILE, MATE = sorted((ROOT / "fixtures" / GAME / "decks").glob("practice-*.json"))


@pytest.fixture
def simulate(api, db):
    usual = {"game": GAME, "deck": json.loads(FILE.read_text()), "games": 6, "seed": 7}
    usual |= {"scenario": BARON, "bot": "greedy"}
    return lambda path="", **fields: api.post(URL + path, usual | fields)


def command(name, *options):
    output = StringIO()
    usual = ["--seed=7", "--bot=greedy", "--workers=1"]
    call_command(name, GAME, FILE, *usual, *options, stdout=output)
    return output.getvalue()


def plan_of(*decks, **fields):
    scenarios = [Scenario(BARON)]
    return Plan(game=GAME, versions=[*decks], scenarios=scenarios, bot="greedy", **fields)


def test_the_api_and_the_command_play_the_same_team_games(simulate):
    settings = {"expert": True, "modular": ["dock_rats"]}
    run = simulate(settings=settings, teammates=[json.loads(MATE.read_text())]).json()
    options = [f"--scenario={BARON}", "--expert", "--modular=dock_rats", f"--with={MATE}"]
    answer = json.loads(command("simulate", *options, "--games=6", "--json"))
    assert answer | {"cpu_seconds": 0} == run["result"] | {"cpu_seconds": 0}
    assert (answer["wins"] + answer["losses"], answer["draws"], answer["bot"]) == (6, 0, "greedy")
    assert run["against"][0].endswith("(expert)")
    assert (run["scenarios"], len(run["teammates"])) == ([BARON], 1)


def test_each_loss_has_a_cause_and_a_round_and_nobody_goes_second(simulate):
    result = simulate(bot="random", games=10).json()["result"]
    assert sum(defeat["games"] for defeat in result["defeats"]) == result["losses"] == 10
    assert {defeat["cause"] for defeat in result["defeats"]} <= {"threat", "damage"}
    assert all(defeat["round"] or defeat["games"] == 1 for defeat in result["defeats"])
    assert [seating["games"] for seating in result["seatings"]] == [10]


def test_a_goldfish_has_damage_by_round_and_no_win_rate(simulate):
    result = simulate(scenario="goldfish", settings={"rounds": 4}).json()["result"]
    damage = result["seatings"][0]["by_turn"]["damage"]
    assert [*damage] == ["1", "2", "3", "4"]
    assert sum(each["value"] for each in damage.values()) > 0
    assert (result["win_rate"], result["wins"], result["bot"]) == (None, None, "greedy")


def test_without_a_scenario_only_hands_are_dealt(db):
    answer = json.loads(command("simulate", "--games=6", "--json"))
    assert (answer["wins"], answer["bot"]) == (None, None)


@pytest.mark.parametrize("name", ["all", "owned", "auto"])
def test_a_scenario_can_be_left_to_the_lab(simulate, name):
    assert simulate(scenario=name, games=1).json()["scenarios"] == [BARON]


def test_a_deck_is_no_different_from_itself(simulate):
    run = simulate(compare_with=json.loads(FILE.read_text())).json()
    assert run["result"]["comparison"]["change"]["value"] == 0


def test_two_versions_get_the_same_shuffle():
    game, pool, old = game_named(GAME), practice_pool(GAME), practice_decks(GAME)[0]
    cards = old.sections["main"]
    cut, *_, other = sorted(key for key in cards if pool[key].kind in ("event", "resource"))
    new = replace(old, sections={"main": cards | {cut: cards[cut] - 1, other: cards[other] + 1}})
    plan = checked(game, plan_of(old, new), pool)
    boards = [lab_of(game).deal(Trial(game, pool, plan, n, 0, 0), 5).board for n in (0, 1)]
    piles = [[*b.cards("hand", 0), *b.cards("deck", 0), *b.cards("encounter")] for b in boards]
    differing = [(a.code, b.code) for a, b in zip(*piles, strict=True) if a.code != b.code]
    assert differing == [(cut, other)]


@pytest.mark.parametrize("kind", ["ally", "obligation", "treachery", "villain"])
def test_a_card_that_is_not_automated_is_named_and_no_game_is_played(kind):
    game, whole, deck = game_named(GAME), practice_pool(GAME), practice_decks(GAME)[0]
    board = (
        lab_of(game).deal(Trial(game, whole, checked(game, plan_of(deck), whole), 0, 0, 0), 0).board
    )
    code = min(piece.code for piece in board.pieces if whole[piece.code].kind == kind)
    unread = Reading(manual=same("Unread."))
    cards = (replace(card, reading=unread) if card.code == code else card for card in whole)
    with pytest.raises(Refusal, match=f"not automated.*{code}"):
        checked(game, plan_of(deck), Pool(cards, tables=whole.tables))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"scenario": "nobody"}, "no scenario “nobody”"),
        ({"scenario": [BARON, "goldfish"]}, "goldfish"),
        ({"scenario": "", "teammates": [json.loads(MATE.read_text())]}, "needs a scenario"),
        ({"teammates": [json.loads(MATE.read_text())] * 4}, "at most 4"),
        ({"against": [json.loads(MATE.read_text())]}, "no match-ups"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(simulate, fields, cause):
    answer = simulate(**fields)
    assert (answer.status_code, cause in answer.json()["error"]) == (400, True)
    assert not Simulation.objects.exists()


def test_a_mode_needs_a_scenario(db):
    with pytest.raises(CommandError, match="need a --scenario") as refusal:
        command("simulate", "--expert")
    assert refusal.value.returncode == 2


def test_a_game_opens_on_the_table(api, simulate):
    run = simulate(games=1).json()
    job = api.post(f"{URL}{run['id']}/open/", {"index": 0}).json()
    table = api.get(f"/api/v1/jobs/{job['id']}/").json()["result"]["table"]
    assert api.get(f"/api/v1/tables/{table}/").status_code == 200


def test_the_command_says_how_games_were_lost(db):
    words = command("simulate", f"--scenario={BARON}", "--games=4", "--bot=random")
    assert all(part in words for part in ("Won–lost 0–4", "on average in round", "(random)"))
    assert "Going first" not in words


def test_tuning_keeps_the_heros_own_cards(simulate):
    tuning = simulate("tune/", games=40, swaps=2).json()["tuning"]
    pool, cards = practice_pool(GAME), tuning["deck"]["sections"]["main"]
    assert tuning["kept"] == sorted(key for key in cards if pool[key].stats["aspect"] == "hero")
    assert (tuning["opponent_bot"], len(tuning["against"])) == (None, 1)
    answer = json.loads(command("tune", f"--scenario={BARON}", "--games=40", "--swaps=2", "--json"))
    assert answer == tuning
