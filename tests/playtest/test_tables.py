from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from cards.catalogue import pool_of
from decks.browsing.library import ready_decks
from decks.building import editing
from longbox.accounts.export import exporting
from playtest import leaving, tables
from playtest.models import Definitions, Table
from rules.games import all_games, game_named
from tests.tables import TABLES, Person, mine, ready

pytestmark = pytest.mark.django_db

GOLDFISH = {"kind": "goldfish"}
GAME = game_named("hero-rush")


def own(**sections):
    return {"kind": "owner", "deck": {"game": "hero-rush", "sections": sections}}


@pytest.mark.parametrize("slug", all_games())
def test_every_game_starts_in_one_tap_and_draws_every_choice(slug):
    person, rng = Person(), Random(5)
    page = person.client.post(f"/{slug}/tables/new/", {"deck1": ready(slug)}, "multipart").url
    assert person.client.get(page).status_code == 200
    assert person.client.get(f"/{slug}/tables/new/").status_code == 200
    assert person.client.get(f"{TABLES}choices/?game={slug}").json()["seat_counts"]
    person.state = {"id": page.split("/")[-2]}
    for _ in range(25):
        if not person.look().view["prompt"]:
            break
        html = person.client.get(person.url + "?draw=1").json()["html"]
        assert html.count("data-move=") >= len(person.choices)
        person.play(rng.choice(person.choices))
    assert person.state["step"] > 5


@pytest.mark.parametrize(
    ("seats", "more", "cause"),
    [
        (lambda: [mine()], {}, "has 2 seats, not 1"),
        (lambda: [GOLDFISH, GOLDFISH], {}, "at least one seat"),
        (lambda: [mine(), {"kind": "bot"}], {}, "Seat 2 needs a deck"),
        (lambda: [mine(), {**mine(), "kind": "bot", "bot": "x"}], {}, "no bot “x”"),
        (lambda: [{"kind": "owner", "deck": "gone"}, GOLDFISH], {}, "no deck “gone”"),
        (lambda: [{"kind": "owner", "deck": 5}, GOLDFISH], {}, "seats[0].deck"),
        (lambda: [own(main={"XX99-001": 3}), GOLDFISH], {}, "XX99-001"),
        (lambda: [own(main={"XX99-001": 900}), GOLDFISH], {}, "at most 500"),
        (lambda: [mine(), GOLDFISH], {"settings": {"wall": -1}}, "not a value"),
        (lambda: [mine(), GOLDFISH], {"settings": {"moat": 1}}, "moat"),
        (lambda: [mine(), GOLDFISH], {"first": 2}, "no seat 3"),
        (lambda: [], {"game": "chess"}, "no game"),
    ],
)
def test_a_table_that_cannot_be_opened_says_why(seats, more, cause):
    assert cause in Person().try_to_open(*seats(), **more).json()["error"]
    assert not Table.objects.exists()


def test_a_decks_name_that_is_too_long_is_refused_and_not_cut():
    seat = own(main={})
    seat["deck"]["name"] = "x" * 121
    assert "at most 120" in Person().try_to_open(seat, GOLDFISH).json()["error"]


def test_an_unfinished_deck_plays():
    key = next(iter(ready_decks(GAME)[0].deck.sections["main"]))
    assert Person().open(own(main={key: 20}), GOLDFISH).zone("hand")["count"] == 6


def test_someone_elses_private_deck_cannot_be_played(player):
    saved = editing.create(player, GAME, ready_decks(GAME)[0].deck)
    person = Person()
    assert person.try_to_open({"kind": "owner", "deck": saved.pk}, GOLDFISH).status_code == 400
    assert person.client.get(f"/hero-rush/tables/new/?deck={saved.pk}").status_code == 404


def test_the_form_sets_seats_and_settings(client):
    form = {"who1": "owner", "deck1": ready(), "who2": "goldfish", "deck2": ready(), "first": 1}
    assert client.post("/hero-rush/tables/new/", {**form, "set_wall": -5}).status_code == 400
    page = client.post("/hero-rush/tables/new/", {**form, "set_wall": 3000}, follow=True)
    assert Table.objects.get().settings.items() >= {("wall", 3000), ("quick_start_range", False)}
    assert page.status_code == 200


def test_a_deleted_table_can_be_restored_until_it_expires():
    person = Person().open().move_on()
    before = person.state
    assert person.client.delete(person.url).status_code == 204
    assert person.client.get(person.url).status_code == 404
    assert person.client.get(TABLES).json()["count"] == 0
    assert person.client.get(TABLES + "?deleted=1").json()["count"] == 1
    assert person.client.post(person.url + "restore/").json() == before

    Table.objects.update(binned=timezone.now() - timedelta(days=31))
    other = Person().open(mine(index=1), GOLDFISH)
    other.client.delete(other.url)
    leaving.empty_bin()
    assert Table.objects.count() == Definitions.objects.count() == 1


@pytest.mark.parametrize("address", [TABLES, "/hero-rush/tables/"])
def test_lists_take_no_more_queries_for_more_tables(address):
    person = Person().open()

    def queries():
        person.client.get(address)
        with CaptureQueriesContext(connection) as captured:
            assert person.client.get(address).status_code == 200
        return len(captured)

    few = queries()
    for _ in range(5):
        person.open()
    assert queries() == few


def test_names_stay_text():
    deck = {
        **own(main={})["deck"],
        "name": "<b>x</b>",
        "sections": ready_decks(GAME)[0].deck.sections,
    }
    person = Person().open({"kind": "owner", "deck": deck}, GOLDFISH)
    for address in (person.state["url"], "/hero-rush/tables/"):
        html = person.client.get(address).content.decode()
        assert "<b>x</b>" not in html
        assert "&lt;b&gt;x" in html


def test_a_finished_game_can_be_stepped_through(player):
    decks, rng, moves = [deck.deck for deck in ready_decks(GAME)[:2]], Random(4), []
    settings = {setting.key: setting.default for setting in GAME.table.settings}
    match = GAME.table.start(pool_of(GAME), decks, settings, 9, first=0)
    while match.to_act is not None:
        moves.append(rng.choice(match.legal_moves()))
        match.play(moves[-1])
    person = Person()
    person.client.force_login(player)
    person.state = {
        "id": tables.open_replay(player, GAME, pool_of(GAME), decks, {}, 9, 0, moves).pk
    }
    assert (person.look().state["step"], person.state["last_step"]) == (1, len(moves) + 1)
    assert person.act("redo").state["step"] == 2
    person.act("seek", step=len(moves) + 1)
    assert person.view["outcome"]["winners"] == list(match.outcome.winners)
    assert person.attempt("seek", step=len(moves) + 2).status_code == 400


def test_a_users_own_data_has_their_tables():
    person = Person().open()
    owner = Table.objects.get().owner
    files = {name for _, part in exporting.send(None, user=owner) for name in part}
    assert f"tables/{person.state['id']}.json" in files


@pytest.mark.parametrize("end", ["?seat=x", "log/?until=-1"])
def test_a_page_refuses_a_number_that_is_none(end):
    person = Person().open()
    assert person.client.get(person.state["url"] + end).status_code == 400
