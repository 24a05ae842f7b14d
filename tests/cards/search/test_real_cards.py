"""Searches that other card tools got wrong."""

import pytest

from cards.search.finding import search
from cards.search.names import key_for, named
from rules.games import game_named
from tests.pools import real_pool


def results(slug, query):
    return search(game_named(slug), real_pool(slug), query)


@pytest.mark.parametrize(
    ("slug", "query", "code"),
    [
        ("hero-rush", "洛基", "SD04-001"),
        ("hero-rush", "鋼鐵俠", "BP01-001"),
        ("hero-rush", "裁剪", "BP01-001"),
        ("hero-rush", "浩克", "BP01-004"),
        ("hero-rush", "luoji lv=6 p=6000 art:2", "SD04-001"),
        ("hero-rush", "S.H.I.E.L.D.", "SD03-003"),
        ("marvel-champions", "Hawkeye’s Bow", "04002"),
        ("marvel-champions", "S.H.I.E.L.D.", "01092"),
        ("marvel-champions", "04110", "04110"),
        ("marvel-champions", "浩克", "01050"),
        ("marvel-champions", "set:trors Interrogation Room", "01063"),
        ("marvel-champions", "type:alter-ego peter parker", "01001a"),
        ("marvel-champions", "cost:x", "14006"),
    ],
)
def test_found(slug, query, code):
    assert code in [card.code for card in results(slug, query).cards()]


def test_a_mistyped_number_suggests_the_right_one():
    assert results("hero-rush", "SC04-001").suggestions()[0].code == "SD04-001"


def test_a_name_or_number_is_found_however_it_is_typed():
    pool = real_pool("marvel-champions")
    assert [card.code for card in named(pool, "HAWKEYE’S BOW")] == ["04002"]
    assert len(named(pool, "Spider-Man")) > 5
    assert key_for(real_pool("hero-rush"), "ｓｄ04-001@sec") == "SD04-001@SEC"


def test_only_the_nearest_numbers_are_suggested():
    assert [card.code for card in results("hero-rush", "SC04-001").suggestions()] == ["SD04-001"]
    assert results("hero-rush", "SD04-1").suggestions()[0].code == "SD04-001"
