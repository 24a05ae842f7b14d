from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from longbox.web.errors import Conflict
from playtest import actions, frozen_cards, history, signals, tables
from playtest.models import Stretch, Table
from rules.core.cards import Pool
from rules.games import game_named
from tests.tables import Person, mine

pytestmark = pytest.mark.django_db


@pytest.fixture
def solo():
    return Person().open()


def half_choose(person):
    """Play at random until an action is half chosen. Returns the view from before it began."""
    rng = Random(1)
    while not person.view["prompt"]["cancellable"]:
        before = person.view
        person.play(rng.choice(person.choices))
    return before


def test_a_move_is_saved_and_read_back_without_any_cache(solo):
    played = solo.move_on().state
    frozen_cards.thaw.cache_clear()
    assert solo.look().state == played


def test_a_repeated_request_acts_once(solo):
    move = solo.choices[0]["move"]
    assert solo.attempt("move", move=move).status_code == 200
    again = solo.attempt("move", move=move)
    assert again.status_code == 409
    assert "has changed" in again.json()["error"]
    assert solo.look().state["step"] == 2


def test_of_two_requests_that_read_the_same_version_only_one_is_stored(solo):
    owner = Table.objects.get().owner_id
    first, second = (tables.find(owner, solo.state["id"]) for _ in range(2))
    move = actions.Action("move", first.version, move=tuple(solo.choices[0]["move"]))
    actions.perform(first, owner, move)
    with pytest.raises(Conflict):
        actions.perform(second, owner, move)
    assert Stretch.objects.get().last == 2


@pytest.mark.parametrize(
    "move", [["nonsense"], ["summon"], ["summon", "x"], ["summon", 10**12], [], [True], [[1]], "a"]
)
def test_an_illegal_move_says_why_and_changes_nothing(solo, move):
    before = solo.move_on().state
    answer = solo.attempt("move", move=move)
    assert answer.status_code == 400
    assert answer.json()["error"]
    assert solo.look().state == before


def test_undo_and_redo_retrace_every_prompt(solo):
    rng, views = Random(3), [solo.view]
    for _ in range(25):
        views.append(solo.play(rng.choice(solo.choices)).view)
    for view in reversed(views[:-1]):
        assert solo.act("undo").view == view
    assert solo.attempt("undo").status_code == 400
    for view in views[1:]:
        assert solo.act("redo").view == view
    assert solo.attempt("redo").status_code == 400


def test_a_move_after_undo_replaces_what_was_undone(solo):
    solo.move_on().move_on().act("undo").act("undo")
    solo.play(solo.choices[0])
    assert solo.attempt("redo").status_code == 400
    assert Stretch.objects.get().last == 2


def test_cancel_goes_back_to_where_the_action_began(solo):
    assert solo.attempt("cancel").status_code == 400
    before = half_choose(solo)
    assert solo.act("cancel").view == before


def test_restarts_keep_or_change_the_shuffle_and_can_be_undone(solo):
    dealt, opening_log = solo.view, solo.log
    later = solo.move_on().move_on().view
    assert solo.act("restart").view == dealt
    assert solo.log == opening_log
    assert solo.act("undo").view == later
    assert solo.act("reshuffle").zone("hand") not in dealt["zones"]


def test_conceding_ends_the_game_and_tells_listeners(solo):
    heard = []

    def listener(table, match, **signal):
        heard.append((table.pk, match.outcome.winners))

    signals.ended.connect(listener)
    solo.act("concede")
    assert solo.state["status"] == "over"
    assert heard == [(solo.state["id"], (1,))]
    assert solo.attempt("concede").json()["error"] == "The game is over."
    assert solo.act("undo").state["status"] == "playing"


def test_a_table_keeps_the_cards_that_it_began_with(solo, monkeypatch):
    monkeypatch.setattr(tables, "pool_of", lambda game: Pool([]))
    frozen_cards.thaw.cache_clear()
    dealt = solo.view
    assert solo.move_on().act("restart").view == dealt


def test_a_table_from_a_newer_version_is_refused_in_words(solo):
    Stretch.objects.update(format=99)
    assert "newer Longbox" in solo.client.get(solo.url).json()["error"]


def test_a_free_move_is_checked_logged_and_undone(solo):
    held = solo.move_on().zone("hand")["count"]
    assert "no free move" in solo.attempt("free", verb="fly").json()["error"]
    on_card = next(
        m for m in game_named("hero-rush").table.free_moves if m.arguments[0].type == "card"
    )
    refused = solo.attempt("free", verb=on_card.verb, arguments={on_card.arguments[0].key: 9999})
    assert "on the table" in refused.json()["error"]
    solo.act("free", verb="draw")
    assert solo.zone("hand")["count"] == held + 1
    assert solo.state["log"]["lines"][-1]["kind"] == "free"
    assert solo.act("undo").zone("hand")["count"] == held


def test_a_bot_moves_when_asked_and_undo_takes_its_answers_back():
    person = Person().open(mine(), {**mine(index=1), "kind": "bot", "bot": "random"})
    assert person.attempt("advance").status_code == 400
    before = person.view
    person.move_on()
    assert person.state["bot_to_act"]
    while person.state["bot_to_act"]:
        person.act("advance")
    after = person.view
    assert person.act("undo").view == before
    assert person.act("redo").view == after


def test_a_bot_plays_a_hero_beside_a_person_who_gets_hints():
    game = "marvel-champions"
    person = Person().open(mine(game), {**mine(game, 1), "kind": "bot"}, game=game)
    bot_moves = 0
    for _ in range(30):
        if person.state["bot_to_act"]:
            person.act("advance")
            bot_moves += 1
        else:
            hint = person.client.get(person.url + "hint/").json()
            assert hint["reason"]
            person.act("move", move=hint["move"])
    assert bot_moves > 1


def test_a_hint_is_one_of_the_choices(solo):
    hint = solo.client.get(solo.url + "hint/").json()
    assert hint["move"] in [choice["move"] for choice in solo.choices]
    assert hint["reason"]


def test_one_person_with_two_decks_is_shown_the_seat_that_must_decide():
    person = Person().open(mine(), mine(index=1)).move_on()
    assert person.state["seat"] == person.state["to_act"] == 1
    assert person.client.get(person.url + "?seat=0").json()["view"]["prompt"] is None


def test_a_move_takes_the_same_few_queries_early_and_late(solo):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            solo.move_on()
        return len(captured)

    early = queries()
    for _ in range(60):
        solo.act("restart")
    assert queries() == early <= 9


def test_the_log_is_read_back_in_stretches(solo, monkeypatch):
    for _ in range(8):
        solo.move_on()
    monkeypatch.setattr("playtest.viewers.LOG_PAGE_STEPS", 2)
    lines, until = [], ""
    while until is not None:
        page = solo.client.get(f"{solo.url}log/?until={until}").json()
        lines, until = page["lines"] + lines, page["earlier"]
    assert lines == solo.state["log"]["lines"]


def test_a_table_has_a_last_step(solo, monkeypatch):
    monkeypatch.setattr(history, "MAX_STEPS", 1)
    assert solo.attempt("move", move=solo.choices[0]["move"]).status_code == 413
