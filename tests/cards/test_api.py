import json

import pytest
from django.core.management import CommandError, call_command

from cards.catalogue import pool_of
from cards.models import Source
from cards.storing import store
from rules.core.cards import CardList, CardSet, Printing
from rules.games import all_games
from tests.catalogue import HERO_RUSH, character

CARDS = "/api/v1/hero-rush/cards/"
PRINTINGS = (
    Printing("ZZ01-001", "ZZ01", "R"),
    Printing("ZZ01-001", "ZZ01", "R", foil=True),
    Printing("ZZ02-007", "ZZ02", "MR"),
)


@pytest.fixture
def synced(db):
    wren = character("ZZ01-001", "Wren", "鹪鹩", "Trim a card.", printings=PRINTINGS)
    others = [character(f"ZZ01-{n:03}", f"Extra {n}", f"群演{n}") for n in range(2, 71)]
    store(HERO_RUSH, CardList([CardSet("ZZ01", {"en": "Birds"})], [wren, *others]), Source.SYNC)


def test_a_card_has_the_public_shape(api, synced):
    (card,) = api.get(CARDS, {"q": "鹪鹩"}).json()["results"]
    assert (card["code"], card["name"], card["text"]) == ("ZZ01-001", "Wren", "Trim a card.")
    assert card["stats"] == {"level": 1, "power": 1000, "range": 1, "color": "red"}
    last = {"code": "ZZ02-007", "set": "ZZ02", "rarity": "MR", "art_tier": 1}
    assert last.items() <= card["printings"][2].items()
    assert api.get(CARDS, {"q": "wren", "lang": "zh-hans"}).json()["results"][0]["name"] == "鹪鹩"
    assert api.get(CARDS, {"q": "wren unique:prints"}).json()["count"] == 3


def test_pages_link_to_each_other(api, synced):
    first = api.get(CARDS).json()
    second = api.get(first["next"]).json()
    assert (first["count"], len(first["results"]), len(second["results"])) == (70, 60, 10)
    assert first["previous"] is second["next"] is None
    assert api.get(second["previous"]).json()["results"] == first["results"]
    assert len(api.get(CARDS, {"page_size": 7}).json()["results"]) == 7


@pytest.mark.parametrize(
    ("query", "status", "words"),
    [
        ({"q": "lv:high"}, 400, "takes a number"),
        ({"q": "lv:high", "lang": "zh-hans"}, 400, "需要数字"),
        ({"page": "0"}, 400, "at least 1"),
        ({"page_size": "many"}, 400, "page_size"),
        ({"lang": "tlh"}, 400, "no language"),
        ({"page": "99"}, 404, "Not found"),
    ],
)
def test_a_bad_request_names_its_cause(api, query, status, words):
    response = api.get(CARDS, query)
    assert response.status_code == status
    assert words in response.json()["error"]


def test_a_search_makes_no_query_even_when_signed_in(client, player, django_assert_num_queries):
    client.force_login(player)
    pool_of(HERO_RUSH)
    with django_assert_num_queries(0):
        assert client.get(CARDS, {"q": "c:red"}).json()["count"]


def test_a_search_is_refused_under_a_strange_host_name(api):
    assert api.get(CARDS, {"q": "zzz"}, headers={"host": "other.example"}).status_code == 400


def test_a_card_is_found_by_any_of_its_numbers(api, synced):
    card = api.get(f"{CARDS}zz02-007/").json()
    assert card["code"] == "ZZ01-001"
    assert card["texts"]["zh-hans"]["name"] == "鹪鹩"
    assert "trim" in [term["key"] for term in card["glossary"]]
    missing = api.get(f"{CARDS}ZY02-007/")
    assert missing.status_code == 404
    assert "Did you mean ZZ01-001" in missing.json()["error"]
    assert api.get(CARDS, {"q": "wern"}).json()["suggestions"][0]["name"] == "Wren"


def test_a_checklist_goes_by_rarity(api, synced):
    parts = api.get("/api/v1/hero-rush/sets/zz01/").json()["rarities"]
    assert [(p["rarity"], p["foil"], p["count"]) for p in parts] == [
        ("R", False, 70),
        ("R", True, 1),
    ]
    assert api.get("/api/v1/hero-rush/sets/none/").status_code == 404


def test_printings_can_be_filtered(api, synced, django_assert_num_queries):
    def keys(**query):
        with django_assert_num_queries(3):  # whether a sync is half applied, the count, the page
            page = api.get("/api/v1/hero-rush/printings/", query).json()
        return [printing["key"] for printing in page["results"]]

    assert keys(set="zz01", foil="true") == ["ZZ01-001@R.foil"]
    assert keys(card="ZZ01-001", art_tier=1) == ["ZZ02-007@MR"]
    assert len(keys(set="ZZ01")) == 60


@pytest.mark.parametrize("slug", all_games())
def test_every_game_is_served(api, slug):
    summary = next(game for game in api.get("/api/v1/games/").json() if game["slug"] == slug)
    page = api.get(f"/api/v1/{slug}/cards/").json()
    assert page["count"] == summary["cards"] > 0
    assert api.get(f"/api/v1/{slug}/cards/{page['results'][0]['code']}/").json()["texts"]
    assert api.get(f"/api/v1/{slug}/sets/").json()
    assert api.get(f"/api/v1/{slug}/glossary/").json()
    for field in summary["search_fields"]:
        for value in field["values"]:
            assert api.get(f"/api/v1/{slug}/cards/", {"q": f'{field["key"]}:"{value}"'}).json()[
                "count"
            ]


def test_the_command_gives_every_match(api, synced, capsys):
    call_command("search", "hero-rush", "", "--json")
    cards = json.loads(capsys.readouterr().out)
    assert len(cards) == 70
    assert cards[:60] == api.get(CARDS).json()["results"]
    call_command("search", "hero-rush", "wern")
    assert "Did you mean ZZ01-001 Wren" in capsys.readouterr().err
    with pytest.raises(CommandError, match="never closed"):
        call_command("search", "hero-rush", "(wren")
