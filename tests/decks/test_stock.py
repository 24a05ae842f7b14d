import pytest
from rest_framework.test import APIClient

from tests.deck_tools import DECKS, GAME, ONE, THREE, TWO, create, edit

COLLECTION = "/api/v1/hero-rush/collection/"


def deck_of(api, name, main, built=False, **sections):
    deck = create(api, {"game": GAME.slug, "name": name, "sections": {"main": main, **sections}})
    return edit(api, deck, built=built)


def found(api, query):
    answer = api.get("/api/v1/hero-rush/cards/", {"q": query}).json()
    return [card["code"] for card in answer["results"]]


def moves(api, deck):
    answer = api.get(f"{DECKS}{deck['id']}/moves/").json()
    return [(m["card"], m["copies"], sorted(c["name"] for c in m["out_of"])) for m in answer]


@pytest.fixture
def decks(api):
    api.patch(COLLECTION, {"counts": {ONE: 3, f"{ONE}@MR": 1, TWO: 2}})
    return (
        deck_of(api, "A", {ONE: 3, TWO: 1, THREE: 3}, True, maybe={TWO: 3}),
        deck_of(api, "B", {f"{ONE}@MR": 3, THREE: 1}, True),
        deck_of(api, "C", {ONE: 1, TWO: 2}),
    )


def test_built_decks_fight_only_over_cards_that_are_owned_too_seldom(api, decks):
    a, b, c = decks
    built = api.get(f"{COLLECTION}built/").json()
    assert [(x["card"], x["owned"], x["wanted"]) for x in built["conflicts"]] == [(ONE, 4, 6)]
    assert built["spare"] == {TWO: 1}
    assert moves(api, a) == [(ONE, 2, ["B"])]
    assert moves(api, c) == [(ONE, 1, ["A", "B"]), (TWO, 1, ["A"])]
    edit(api, b, binned=True)
    assert api.get(f"{COLLECTION}built/").json()["spare"] == {ONE: 1, TWO: 1}
    assert moves(api, a) == []


def test_searches_count_copies_owned_and_spare(api, decks):
    assert found(api, "owned>=3") == found(api, "拥有=4") == [ONE]
    assert found(api, "spare>0") == [TWO]
    assert found(api, "owned>0 spare=0") == [ONE]
    assert found(api, "owned<3")[:2] == found(api, "-owned:4")[:2] == [TWO, THREE]
    assert found(APIClient(), "owned>0") == []
    assert api.get("/api/v1/hero-rush/cards/?q=spare>many").status_code == 400


def test_lists_say_what_each_deck_lacks_and_sort_by_it(api, decks):
    for deck in decks:
        edit(api, deck, visibility="public")
    for address in (DECKS, f"{DECKS}public/"):
        listed = api.get(address, {"order": "lacking"}).json()["results"]
        assert [(d["name"], d["lacking"]) for d in listed] == [("C", 0), ("B", 1), ("A", 3)]
    ready = api.get(f"{DECKS}ready/", {"game": GAME.slug, "order": "lacking"}).json()
    assert ready[0]["id"] == "ready-practice-red"
    theirs = APIClient().get(f"{DECKS}public/", {"order": "lacking"}).json()["results"]
    assert {(d["built"], d["lacking"]) for d in theirs} == {(False, None)}


def test_a_paste_of_boosters_needs_no_header(api):
    paste = f"{ONE}\r\n\r\n2 {TWO.lower()}\n{ONE} MR\n{TWO}、{THREE}, {ONE}\n{THREE} ×3"
    counts = api.patch(COLLECTION, {"text": paste, "add": True}).json()["counts"]
    assert (counts[f"{ONE}@UR"], counts[f"{ONE}@MR"], sum(counts.values())) == (2, 1, 10)
    refused = api.patch(COLLECTION, {"text": f"{ONE}\nNo such card", "add": True})
    assert "line 2 (“No such card”)" in refused.json()["error"]
    assert api.get(COLLECTION).json()["counts"] == counts
