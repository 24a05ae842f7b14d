"""An edit says what was meant, and touches nothing else."""

import pytest
from django.db import connection

from cards import catalogue, prebuilt
from decks.collection.products import product
from decks.pages.notes import render_notes
from tests.deck_tools import DECKS, GAME, ONE, THREE, TWO, add, create, edit, legal_file
from tests.pools import practice_decks, practice_pool, real_pool

FOIL, SECRET = f"{ONE}@MR", f"{ONE}@SEC"
COLLECTION = "/api/v1/hero-rush/collection/"


def meant(do, card=ONE, section="main", **more):
    return [{"do": do, "section": section, "card": card, **more}]


@pytest.mark.parametrize(
    ("intent", "sections"),
    [
        (meant("add", by=1, any_art=True), {"main": {FOIL: 3, SECRET: 1}}),
        (meant("add", SECRET, by=-2, any_art=True), {"main": {FOIL: 1}}),
        (meant("add", SECRET, by=-2), {"main": {FOIL: 2}}),
        (meant("set", count=1, any_art=True), {"main": {SECRET: 1}}),
        (meant("move", FOIL, to="maybe"), {"main": {SECRET: 1}, "maybe": {FOIL: 2}}),
        (meant("move", to="maybe", any_art=True) * 2, {"maybe": {FOIL: 2, SECRET: 1}}),
        (meant("art", SECRET) + meant("art"), {"main": {ONE: 3}}),
    ],
)
def test_an_intent_acts_on_the_copies_that_are_there(api, intent, sections):
    deck = create(api, sections={"main": {FOIL: 2, SECRET: 1}})
    assert edit(api, deck, intents=intent)["sections"] == sections


def test_undo_takes_back_what_was_done_and_makes_no_copies(api):
    deck = create(api, sections={"main": {ONE: 3}})
    for name in ("first", "idle"):
        edit(api, deck, id=name, intents=meant("move", to="maybe"))
    assert edit(api, deck, reverts="idle")["sections"] == {"maybe": {ONE: 3}}
    assert edit(api, deck, reverts="refused")["sections"] == {"maybe": {ONE: 3}}
    edit(api, deck, changes=add(ONE, -2, "maybe") + add(ONE, 2))
    assert edit(api, deck, reverts="first")["sections"] == {"main": {ONE: 3}}


def test_a_repair_asked_for_twice_is_made_once(api):
    hero = practice_decks("marvel-champions")[0].options["hero"]
    deck = create(api, game="marvel-champions", options={"hero": hero})
    edit(api, deck, changes=add(next(iter(deck["sections"]["main"])), -1))
    panel = api.get(f"{deck['url']}panel/").text
    label = panel.partition('data-repair="')[2].partition('"')[0].replace("&#x27;", "'")
    for _ in range(2):
        assert edit(api, deck, repair=label)["sections"] == deck["sections"]


def test_only_what_was_disputed_is_offered_back_even_to_a_retry(api):
    deck = create(api, sections={"main": {ONE: 1}})
    edit(api, deck, name="Theirs", notes="Kept", changes=add(ONE) + add(TWO))
    mine = {"id": "a", "version": 1, "name": "Mine", "sections": {"main": {ONE: 3, THREE: 1}}}
    theirs = edit(api, deck, **mine)["theirs"]
    assert edit(api, deck, **mine)["theirs"] == theirs
    taken = edit(api, deck, **theirs)
    assert (taken["name"], taken["notes"]) == ("Theirs", "Kept")
    assert taken["sections"] == {"main": {ONE: 2, TWO: 1, THREE: 1}}


def test_restoring_a_version_leaves_the_notes_and_tags(api):
    deck = create(api, name="Old")
    named = edit(api, deck, label="Regionals")["version"]
    edit(api, deck, name="New", notes="Keep", tags=["aggro"], changes=add(ONE))
    assert "Old → New" in api.get(f"{deck['url']}compare/?from={deck['id']}@{named}").text
    restored = edit(api, deck, restore=named)
    assert (restored["notes"], restored["tags"]) == ("Keep", ["aggro"])
    assert restored["sections"] == deck["sections"]


def test_naming_a_version_leaves_a_deck_in_the_bin(api):
    deck = create(api)
    edit(api, deck, binned=True)
    assert edit(api, deck, label="Last")["binned"]


def test_copies_are_named_apart(api):
    deck = create(api, name="n" * 120)
    names = [api.post(DECKS, {"copy": deck["id"]}).json()["name"] for _ in range(2)]
    assert [name.rpartition("… ")[2] for name in names] == ["(copy)", "(copy 2)"]


@pytest.mark.parametrize(
    ("fields", "limit"),
    [
        ({"name": "n" * 121}, "120"),
        ({"notes": "n" * 60_000}, "50000"),
        ({"tags": ["t" * 31]}, "30"),
        ({"tags": [*"abcdefghijklmnopqrstu"]}, "20"),
    ],
)
def test_what_is_too_long_is_refused_and_not_cut(api, fields, limit):
    assert f"at most {limit}" in api.post(DECKS, {"game": GAME.slug, **fields}).json()["error"]
    assert f"at most {limit}" in edit(api, create(api), 400, **fields)["error"]


def test_a_person_has_a_quota_of_decks(api, monkeypatch):
    monkeypatch.setattr("decks.limits.DECKS", 1)
    deck = create(api)
    assert api.post(DECKS, {"copy": deck["id"]}).status_code == 413


def test_a_long_description_in_a_list_is_refused_and_not_cut(api):
    text = f'{{"hero_code": "P0001a", "slots": {{}}, "description_md": "{"n" * 60_000}"}}'
    answer = api.post(DECKS, {"game": "marvel-champions", "text": text})
    assert "at most 50000" in answer.json()["error"]


def test_adding_past_the_most_of_a_printing_is_refused(api):
    api.patch(COLLECTION, {"counts": {ONE: 9999}})
    assert "9,999" in api.patch(COLLECTION, {"product": "LB01", "add": True}).json()["error"]
    assert sum(api.get(COLLECTION).json()["counts"].values()) == 9999


def test_a_starter_adds_its_deck_and_a_product_with_no_known_list_says_so(api):
    assert "not known" in api.patch(COLLECTION, {"product": "LB01"}).json()["messages"][0]
    assert "not known" in api.get("/hero-rush/collection/LB01/").text
    soul = product(real_pool(GAME.slug), GAME, "SD05")
    assert (soul.size, soul.is_known) == (59, True)


@pytest.mark.parametrize(
    "notes",
    [
        "[a]: /" + "卡" * 25_000 + "\n\n" + "[a] " * 6200,
        '[a]: / "' + "&" * 25_000 + '"\n\n' + "[a] " * 6200,
        ("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 30,
    ],
    ids=["address", "title", "tables"],
)
def test_the_output_of_notes_is_bounded_by_their_length(notes):
    assert len(render_notes(notes, GAME, practice_pool(GAME.slug), "en")) < 60 * len(notes)


def test_ordinary_tables_and_references_are_drawn():
    notes = "a|b\n-|-\n1|[guide]\n\n[guide]: https://example.org/guide"
    drawn = render_notes(notes, GAME, practice_pool(GAME.slug), "en")
    assert '<td><a href="https://example.org/guide"' in drawn


@pytest.mark.parametrize(
    "query", [{"tag": "Aggro"}, {"q": "#aggro"}, {"q": "比赛"}, {"card": "Cinderheart"}]
)
def test_the_community_finds_a_deck_by_a_tag_or_a_characters_name(api, query):
    create(api, name="Other", visibility="public")
    tagged = {"name": "Found", "tags": ["aggro", "比赛"], "sections": {"main": {ONE: 1}}}
    create(api, visibility="public", **tagged)
    create(api, **tagged)
    assert [d["name"] for d in api.get(f"{DECKS}public/", query).json()["results"]] == ["Found"]
    page = api.get("/hero-rush/decks/public/", query).text
    assert ">Found<" in page and ">Other<" not in page


def test_a_new_catalogue_is_loaded_before_an_edit_takes_its_lock(api, monkeypatch):
    deck, depths, read_pool = create(api, legal_file()), [], prebuilt.read_pool

    def noting_the_depth(game, version):
        depths.append(len(connection.atomic_blocks))
        return read_pool(game, version)

    monkeypatch.setattr(prebuilt, "read_pool", noting_the_depth)
    monkeypatch.delitem(catalogue._held, GAME.slug)
    edit(api, deck, name="Renamed")
    assert depths == [len(connection.atomic_blocks)]
