from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks.browsing import library
from decks.building.edits import changed, difference, merge
from decks.judging import contexts
from decks.models import SavedDeck, new_id
from tests.deck_tools import DECKS, ONE, THREE, TWO, add, create, edit, legal_file
from tests.pools import practice_decks

LISTS = st.dictionaries(
    st.sampled_from("ab"), st.dictionaries(st.sampled_from("xyz"), st.integers(1, 4), min_size=1)
)


@given(LISTS, LISTS)
def test_a_difference_leads_from_one_list_to_the_other(before, after):
    assert changed(before, difference(before, after)) == after


@given(LISTS, LISTS)
def test_a_merge_keeps_the_only_side_that_changed_and_doubles_nothing(seen, other):
    assert merge(seen, other, seen) == merge(seen, seen, other) == other
    assert merge(seen, other, other) == other


def versions(api, deck):
    return api.get(f"{DECKS}{deck['id']}/versions/").json()["results"]


def test_the_first_edit_makes_a_guest_and_the_deck(api):
    first = {"id": "a", "version": 0, "game": "hero-rush", "changes": add(ONE)}
    deck = edit(api, {"id": new_id()}, **first)
    assert edit(api, deck, **first)["sections"]["main"] == {ONE: 1}
    assert sum(deck["sections"]["rush"].values()) == 9
    assert SavedDeck.objects.get().owner.is_guest


def test_a_repeated_request_makes_one_deck(api):
    assert create(api, key="k")["id"] == create(api, key="k")["id"] != create(api)["id"]


def test_stale_changes_merge_and_a_retry_is_not_doubled(api):
    deck = create(api)
    edit(api, deck, id="one", version=1, changes=add(ONE, 2))
    late = edit(api, deck, id="two", version=1, changes=add(ONE) + add(TWO))
    again = edit(api, deck, id="one", version=1, changes=add(ONE, 2))
    assert late["merged"]
    assert again["sections"]["main"] == {ONE: 3, TWO: 1}
    assert again["version"] == 3


def test_a_stale_whole_list_keeps_what_another_tab_added(api):
    deck = create(api, sections={"main": {ONE: 1, TWO: 1}})
    edit(api, deck, changes=add(THREE))
    late = edit(api, deck, version=1, text=f"# Longbox\n3 {ONE}")
    assert (late["sections"], late["overrode"]) == ({"main": {ONE: 3, THREE: 1}}, None)


def test_what_a_stale_edit_writes_over_is_offered_back(api):
    deck = create(api, notes="first")
    edit(api, deck, version=1, notes="from the phone")
    edit(api, deck, changes=add(ONE))
    late = edit(api, deck, version=1, notes="from the laptop")
    assert (late["notes"], late["overrode"]) == ("from the laptop", 3)
    assert 3 in [version["version"] for version in versions(api, deck)]
    assert late["theirs"] == {"notes": "from the phone"}


def test_a_pasted_list_leaves_the_maybe_section_and_can_be_undone(api):
    deck = create(api, name="Old", sections={"main": {ONE: 2}, "maybe": {TWO: 1}})
    pasted = edit(api, deck, text=f"Name: New\n3 {THREE}")
    assert (pasted["name"], pasted["sections"]["maybe"]) == ("New", {TWO: 1})
    undone = edit(api, deck, **pasted["undo"])
    assert (undone["name"], undone["sections"]) == ("Old", deck["sections"])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"text": "3 Wildfire Cinderhart"}, "Cinderheart"),
        ({"changes": add(ONE, 999) * 2}, "999"),
        ({"sections": {"main": {ONE: -1}}}, "whole number"),
        ({"options": {"hero": "x"}}, "no setting"),
        ({"visibility": "secret"}, "visibility"),
        ({"colour": "red"}, "colour"),
    ],
)
def test_a_refused_edit_changes_nothing(api, fields, cause):
    deck = create(api)
    assert cause in edit(api, deck, 400, name="Changed", **fields)["error"]
    assert api.get(f"{DECKS}{deck['id']}/").json() == deck


def test_the_list_before_an_experiment_is_in_the_history(api):
    deck = create(api)
    legal = edit(api, deck, sections=legal_file()["sections"])
    for _ in range(5):
        edit(api, deck, changes=add(ONE))
    assert [version["version"] for version in versions(api, deck)] == [7, 2, 1]
    assert edit(api, deck, restore=2)["sections"] == legal["sections"]


def test_a_pause_and_a_name_each_mark_a_version(api):
    deck = create(api)
    edit(api, deck, changes=add(ONE))
    SavedDeck.objects.update(updated=SavedDeck.objects.get().updated - timedelta(hours=9))
    for fields in ({"changes": add(TWO)}, {"label": "Regionals"}, {"changes": add(TWO)}):
        edit(api, deck, **fields)
    found = [(version["version"], version["label"]) for version in versions(api, deck)]
    assert found == [(5, ""), (4, "Regionals"), (2, ""), (1, "")]
    compared = api.get(f"{DECKS}{deck['id']}/compare/", {"version": 2, "with": f"{deck['id']}@4"})
    assert compared.json()["cards"] == [{"section": "main", "card": TWO, "before": 0, "after": 1}]


def test_the_bin_gives_decks_back_and_only_it_deletes_for_good(api):
    deck = create(api)
    url = f"{DECKS}{deck['id']}/"
    assert api.delete(f"{url}?forever=true").status_code == 404
    api.delete(url)
    assert [api.get(DECKS, {"binned": b}).json()["count"] for b in ("false", "true")] == [0, 1]
    assert edit(api, deck, changes=add(ONE))["binned"] is None
    api.delete(url)
    api.delete(f"{url}?forever=true")
    assert not SavedDeck.objects.exists()


def test_an_option_brings_its_cards_and_undo_takes_them_away(api):
    first, second = (deck.options["hero"] for deck in practice_decks("marvel-champions")[:2])
    deck = create(api, game="marvel-champions", options={"hero": first})
    swapped = edit(api, deck, options={"hero": second})
    assert not swapped["sections"]["main"].keys() & deck["sections"]["main"].keys()
    undone = edit(api, deck, **swapped["undo"])
    assert (undone["options"], undone["sections"]) == (deck["options"], deck["sections"])


def test_only_a_context_can_add_options_that_the_game_does_not_offer(api, player, monkeypatch):
    api.force_authenticate(player)
    deck = create(api, options={"granted": "by myself"})
    assert library.find(player, deck["id"]).deck.options == {}
    context = contexts.Context({"granted": "by a story"}, "Story", "/")
    monkeypatch.setitem(contexts.providers, "story", lambda decks: {decks[0].id: context})
    SavedDeck.objects.update(context="story:1")
    assert library.find(player, deck["id"]).deck.options == context.options
    assert edit(api, deck, changes=add(ONE))["options"] == deck["options"]


def test_a_deck_with_a_full_history_is_shared_and_copied_but_not_edited(api, monkeypatch):
    monkeypatch.setattr("decks.limits.VERSIONS", 2)
    deck = create(api)
    edit(api, deck, changes=add(ONE))
    assert "Make a copy" in edit(api, deck, 413, changes=add(TWO))["error"]
    shared = edit(api, deck, visibility="public")
    assert (shared["version"], shared["visibility"]) == (2, "public")
    copy = create(api, {"copy": deck["id"]})
    assert edit(api, copy, changes=add(TWO))["sections"]["main"] == {ONE: 1, TWO: 1}
