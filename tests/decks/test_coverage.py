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
from tests.pools import practice_pool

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
