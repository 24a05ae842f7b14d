import json

import pytest
from django.utils import translation
from rest_framework.test import APIClient

from decks.browsing import choosing, library
from decks.browsing.shipped import Kind, kind_of, shipped_decks
from decks.collection.stock import Stocks
from decks.field.entries import Scope, entries_of
from decks.field.survey import survey
from rules.games import game_named
from tests.deck_tools import DECKS, GAME, ONE, TWO, add, create, edit, legal_file
from tests.pools import shared, whole_pool

CHAMPIONS = game_named("marvel-champions")
WIN = {"event": "Friday night", "date": "2026-03-06", "place": 1}


def field(api, **query):
    return api.get("/api/v1/hero-rush/field/", query).json()


@pytest.fixture
def synced(monkeypatch):
    monkeypatch.setattr(library, "pool_of", lambda game: whole_pool(game.slug))


@pytest.mark.parametrize(("game", "size"), [(GAME, 5 + 18 + 4), (CHAMPIONS, 65 + 2)])
def test_every_ready_deck_is_legal_once_its_cards_are_synced(synced, game, size):
    decks = library.ready_decks(game)
    assert len({deck.name for deck in decks}) == size
    assert [(deck.ref, deck.problems) for deck in decks if deck.problems] == []


def test_the_tournament_decks_are_the_published_lists():
    cases = shared("cases/hero-rush")
    files = [*cases.glob("events/*.json"), *cases.glob("decks/jakarta-*.json")]
    ours = [d.sections for ref, d in shipped_decks(GAME).items() if kind_of(ref) is Kind.EVENT]
    assert [
        file.name for file in files if json.loads(file.read_bytes())["sections"] not in ours
    ] == []


def test_the_published_field_has_its_events_and_credit(synced):
    found = survey(entries_of(None, GAME, Scope("ready")))
    assert [(str(event.date), [p.place for p in event.placings]) for event in found.events] == [
        ("2026-10-31", [1, 2, 4, 4, 8, 8, 8, 8]),
        ("2026-10-11", [1, 2, 4, 4]),
        ("2026-10-04", [1]),
        ("2026-10-04", [1]),
        ("2026-08-30", [1, 2, 4, 4]),
    ]
    assert sum(archetype.wins for archetype in found.archetypes) == 5
    assert all("MHR Deck Lab" in event.credits[0] for event in found.events)


def test_many_ready_decks_stay_easy_to_choose_from(synced):
    assert [d.name for d in choosing.featured(CHAMPIONS)][::7] == [
        "Spider-Man starter",
        "Tidewright: Aggression (practice)",
    ]
    groups = dict(choosing.grouped(library.ready_decks(CHAMPIONS)))
    assert groups["Starter decks"][0][1] == "Adam Warlock starter"
    for language in ("en", "zh-hans"):
        with translation.override(language):
            found = choosing.ready_matching(
                CHAMPIONS, choosing.ReadyQuery("PANTHER justice"), Stocks(None)
            )
        assert [deck.ref for deck in found] == ["ready-starter-black-panther-shuri"]


def test_before_a_sync_the_field_is_empty(api):
    assert field(api) == {"decks": 0, "archetypes": [], "staples": [], "events": []}
    assert api.get(f"{DECKS}ready-event-macao-1/").status_code == 404


def test_the_field_counts_colours_staples_and_placings(api):
    red, blue = create(api, legal_file()), create(api, legal_file("blue"))
    edit(api, blue, add_placing=WIN | {"event": " friday  NIGHT", "place": 4, "top": True})
    edit(api, red, add_placing=WIN | {"place": 3})
    edit(api, red, add_placing=WIN)  # a correction
    edit(api, red, add_placing=WIN | {"event": "League", "date": "2026-04-01", "place": 2})
    found = field(api)
    assert [(a["identity"], a["percent"], a["wins"], a["best"]) for a in found["archetypes"]] == [
        (["red"], 67, 1, 1),
        (["blue"], 33, 0, 4),
    ]
    assert {"card": TWO, "decks": 2, "percent": 67, "copies": 3} in found["staples"]
    labels = [(e["name"], [p["label"] for p in e["placings"]]) for e in found["events"]]
    assert labels == [("League", ["Runner-up"]), ("Friday night", ["Winner", "Top 4"])]
    assert field(api, event="league")["decks"] == 1
    edit(api, red, remove_placing=WIN)
    assert field(api)["decks"] == 2


def test_others_see_a_placing_only_while_its_deck_is_public(api):
    deck, stranger = create(api, legal_file()), APIClient()
    edit(api, deck, add_placing=WIN, visibility="unlisted")
    assert field(stranger)["decks"] == 0
    edit(api, deck, visibility="public")
    assert (field(stranger)["decks"], field(api)["decks"]) == (1, 1)
    assert field(stranger, source="mine")["decks"] == 0
    edit(api, deck, binned=True)
    assert (field(stranger)["decks"], field(api)["decks"]) == (0, 0)


def test_a_placing_belongs_to_the_list_that_earned_it(api):
    deck = create(api, legal_file())
    edit(api, deck, add_placing=WIN)
    art = {"do": "art", "section": "main", "card": f"{ONE}@MR"}
    edit(api, deck, intents=[art], changes=add(ONE, section="maybe"), name="Renamed")
    assert field(api)["decks"] == 1
    tuned = edit(api, deck, sections=legal_file("blue")["sections"])
    assert (tuned["placings"][0]["outdated"], field(api)["decks"]) == (True, 0)
    edit(api, deck, restore=1)
    assert field(api)["decks"] == 1
    assert api.post(DECKS, {"copy": deck["id"]}).json()["placings"] == []


@pytest.mark.parametrize(
    "fault", [{"event": " "}, {"event": "x" * 121}, {"date": "2999-01-01"}, {"place": 0}]
)
def test_a_bad_placing_is_refused(api, fault):
    deck = create(api, legal_file())
    edit(api, deck, 400, add_placing=WIN | fault)
    assert field(api)["decks"] == 0
