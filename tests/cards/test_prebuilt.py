import pytest

from cards import prebuilt
from cards.search.finding import search
from cards.search.index import Index
from cards.search.names import named
from rules.core.cards import Pool
from rules.games import game_named
from tests.pools import practice_pool

GAME = game_named("hero-rush")


@pytest.fixture
def kept(settings, tmp_path):
    settings.HOME = tmp_path
    source = practice_pool(GAME.slug)
    pool = Pool(source.cards, source.sets.values(), source.tables)
    prebuilt.keep_pool(GAME, "one", pool)
    pool.derived(Index).prebuild()
    return pool


def answers(pool):
    card = pool.cards[3]
    words = [text.name for text in card.texts.values()]
    queries = [card.code, "draw", "lv>=4", *(f'"{word}"' for word in words)]
    return [search(GAME, pool, query).cards() for query in queries], named(pool, words[0])


def test_another_process_gets_the_same_answers_without_building(kept, monkeypatch):
    monkeypatch.setattr(Index, "_lines", None)
    again = prebuilt.read_pool(GAME, "one")
    assert answers(again)[1] == [again.cards[3]]
    assert [len(found) for found in answers(again)[0]] == [len(f) for f in answers(kept)[0]]


def test_a_damaged_file_is_built_again(kept, tmp_path):
    for path in tmp_path.glob("prebuilt/*/*/*"):
        if path.name != prebuilt.POOL:
            path.write_bytes(path.read_bytes()[:40])
    again = prebuilt.read_pool(GAME, "one")
    assert [len(found) for found in answers(again)[0]] == [len(f) for f in answers(kept)[0]]


def test_only_the_latest_version_is_kept(kept):
    prebuilt.keep_pool(GAME, "two", kept)
    assert prebuilt.read_pool(GAME, "one") is None
    assert prebuilt.read_pool(GAME, "two").cards
