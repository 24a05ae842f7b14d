from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from msgspec import json
from msgspec.structs import replace

from cards.catalogue import pool_of
from playtest import frozen_cards, history, snapshots
from playtest.models import Part, Stretch, Table
from rules.core.cards import CardText, Pool
from rules.games import all_games, game_named
from rules.marvel_champions.engine.definitions import Definitions
from tests.tables import Person, mine

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("slug", all_games())
def test_every_step_reads_back_as_it_was_played_through_undo_and_new_deals(slug, monkeypatch):
    monkeypatch.setattr(snapshots, "STRETCH_STEPS", 5)
    seats = [mine(slug, n) for n in range(game_named(slug).table.seat_counts[0])]
    person, rng, seen = Person().open(*seats, game=slug), Random(3), {}
    for count in range(1, 45):
        if count % 20 == 0 or not person.view["prompt"]:
            person.act("reshuffle")
        elif count % 7 == 0:
            person.act("undo").act("undo")
        else:
            person.play(rng.choice(person.choices))
        seen[person.state["step"]] = person.view, person.log
    frozen_cards.thaw.cache_clear()
    for step in range(2, person.state["last_step"] + 1):
        person.act("seek", step=step)
        assert (person.view, person.log) == seen[step]


def test_further_steps_add_little_to_what_is_stored():
    person = Person().open()
    dealt = len(Stretch.objects.get().packed)
    for _ in range(10):
        person.move_on()
    stretch = Stretch.objects.get()
    assert (stretch.first, stretch.last) == (1, 11)
    assert len(stretch.packed) - dealt < 10 * 300


def test_a_move_after_undo_cuts_one_stretch_short_and_drops_the_later_ones(monkeypatch):
    monkeypatch.setattr(snapshots, "STRETCH_STEPS", 3)
    person = Person().open()
    for _ in range(7):
        person.move_on()
    spans = Stretch.objects.order_by("last").values_list("first", "last")
    assert [*spans.all()] == [(1, 3), (4, 6), (7, 8)]
    person.act("seek", step=4).move_on()
    assert [*spans.all()] == [(1, 3), (4, 5)]
    person.act("seek", step=2).act("reshuffle")
    assert [*spans.all()] == [(1, 2), (3, 3)]


def test_large_steps_fill_a_stretch_sooner(monkeypatch):
    person = Person().open()
    state = history.step_at(Table.objects.get(), 1).state
    monkeypatch.setattr(snapshots, "STRETCH_BYTES", len(state) * 1.5)
    person.move_on().move_on()
    assert [*Stretch.objects.order_by("last").values_list("first", "last")] == [(1, 2), (3, 3)]


def test_a_card_is_stored_once_for_all_tables_and_only_with_the_words_that_they_show():
    first, second, third = pool_of(game_named("realms")).cards[:3]
    first = replace(first, texts={"en": CardText("Gust", "Draw a card.")})
    texts = {"en": CardText("Gust", "Draw a card.", flavor="Hold on."), "de": CardText("Böe")}
    pool = Pool([replace(first, texts=texts), second, third])
    digest = frozen_cards.freeze(pool, [first.code, second.code])
    stored = Part.objects.count()
    frozen_cards.freeze(pool, [first.code, third.code])
    assert Part.objects.count() == stored + 1
    assert json.encode(frozen_cards.thaw(digest).cards) == json.encode([first, second])


def test_cards_go_with_the_last_table_that_has_them():
    kept = Person().open()
    needed = Part.objects.count()
    Table.objects.filter(pk=Person().open(mine(index=1), mine()).state["id"]).delete()
    frozen_cards.forget_unused()
    assert Part.objects.count() > needed  # a table that is being dealt may be about to list them
    Part.objects.update(used=timezone.now() - timedelta(days=2))
    frozen_cards.forget_unused()
    frozen_cards.thaw.cache_clear()
    assert Part.objects.count() == needed
    assert kept.view == kept.look().view


def test_a_damaged_step_is_refused_in_words():
    person = Person().open()
    packed = bytearray(Stretch.objects.get().packed)
    packed[len(packed) // 2] ^= 1
    Stretch.objects.update(packed=bytes(packed))
    assert "damaged" in person.client.get(person.url).json()["error"]


def test_a_deal_leaves_no_compiled_card_with_the_catalogue():
    compiled = pool_of(game_named("marvel-champions")).derived(Definitions)
    compiled.clear()
    Person().open(mine("marvel-champions"), game="marvel-champions")
    assert not compiled
