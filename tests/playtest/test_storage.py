from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone
from msgspec import json
from msgspec.structs import replace

from cards.catalogue import pool_of
from playtest import frozen_cards, history, snapshots
from playtest.models import Part, Step, Table
from rules.core.cards import CardText, Pool
from rules.games import all_games, game_named
from tests.tables import Person, mine

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("slug", all_games())
def test_every_step_reads_back_as_it_was_played_through_undo_and_new_deals(slug, monkeypatch):
    monkeypatch.setattr(snapshots, "RUN_STEPS", 8)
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


def test_a_step_is_stored_as_its_difference_from_the_last():
    person = Person().open().move_on().move_on()
    state = history.step_at(Table.objects.get(), person.state["step"]).state
    assert json.decode(state)["turn"] == person.state["turn"]
    assert len(Step.objects.get(number=person.state["step"]).snapshot) < len(state) / 8


def test_a_card_is_stored_once_for_all_tables_and_only_in_languages_that_are_shown():
    first, second, third = pool_of(game_named("realms")).cards[:3]
    pool = Pool([replace(first, texts=first.texts | {"de": CardText("Karte")}), second, third])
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
    packed = bytearray(Step.objects.get().snapshot)
    packed[len(packed) // 2] ^= 1
    Step.objects.update(snapshot=bytes(packed))
    assert "damaged" in person.client.get(person.url).json()["error"]
