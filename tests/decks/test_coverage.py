import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from cards.models import Source
from cards.storing import store
from rules.core.cards import Card, CardList, CardSet, CardText, Printing
from rules.core.wording import ZH
from rules.games import all_games
from rules.hero_rush import GAME
from rules.marvel_champions.library import library
from tests.pools import ROOT, practice_pool, read_deck

pytestmark = pytest.mark.django_db


def coverage(*arguments):
    out = StringIO()
    call_command("coverage", *arguments, stdout=out, stderr=StringIO())
    return out.getvalue()


@pytest.fixture
def synced():
    def card(code, text, kind="character"):
        return Card(code, kind, {ZH: CardText(code, text)}, printings=(Printing(code, code[:4]),))

    cards = [card("AA-1-1", "拦截"), card("AA-2-1", "飞行"), card("AA-2-2", "", "rush-point")]
    store(GAME, CardList([CardSet("AA-1", {}), CardSet("AA-2", {})], cards), Source.SYNC)


def test_real_main_deck_cards_are_counted(synced):
    report = json.loads(coverage("hero-rush", "--json"))
    assert (report["cards"], report["automated"]) == (2, 1)
    (manual,) = report["manual"]
    assert manual["code"] == "AA-2-1"
    assert "▶飞行" in manual["reason"]
    assert coverage("hero-rush").endswith("1 of 2 cards are automated.\n")


def test_sets_narrow_the_count_and_bring_in_practice_cards(synced):
    assert coverage("hero-rush", "--set", "aa-1") == "1 of 1 cards are automated.\n"
    assert coverage("hero-rush", "--set", "AA", "--set", "LB01").endswith(
        "69 of 70 cards are automated.\n"
    )


def test_an_unknown_set_is_named():
    with pytest.raises(CommandError, match="no set ZZ99"):
        coverage("hero-rush", "--set", "ZZ99")


@pytest.mark.parametrize("slug", all_games())
def test_every_game_has_practice_cards_to_count(slug):
    sets = [f"--set={code}" for code in practice_pool(slug).sets]
    assert json.loads(coverage(slug, "--json", *sets))["automated"] > 0


def test_cards_outside_decks_are_said_to_be_left_out_until_all_are_asked_for(synced):
    assert "left out (1)" in coverage("hero-rush")
    assert json.loads(coverage("hero-rush", "--all", "--json"))["cards"] == 3


def test_stops_are_ranked(synced):
    assert coverage("hero-rush", "--stops").startswith("   1  飞行: AA-2-1")


def test_a_deck_counts_with_its_identity_obligation_and_nemesis():
    deck = ROOT / "fixtures/marvel-champions/decks/practice-lamplighter.json"
    report = json.loads(coverage("marvel-champions", "--deck", deck, "--json"))
    kit = library(practice_pool("marvel-champions")).kit("P0001a")
    listed = read_deck(deck).sections["main"]
    assert report["cards"] == len({*listed, "P0001a", *kit.obligations, *kit.nemesis})


def test_scenarios_say_whether_they_are_whole():
    report = json.loads(coverage("marvel-champions", "--all", "--json"))
    assert [scenario["whole"] for scenario in report["scenarios"]] == [True]
