import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from decks.clubs.sealed import SealedPool, Ticket, sets_to_open
from rules.core.boosters import draw
from rules.games import all_games, game_named
from tests.deck_tools import add, create, edit
from tests.pools import practice_pool, real_pool

WEIGHTS = {"a": 8, "b": 4, "c": 2, "d": 1}


def test_cards_turn_up_in_proportion():
    drawn = draw(WEIGHTS, 15_000, "seed")
    assert {code: round(copies / 1000) for code, copies in drawn.items()} == WEIGHTS


@settings(max_examples=30)
@given(st.text(), st.integers(1, 60))
def test_more_boosters_or_another_card_do_not_reshuffle_a_pool(seed, count):
    drawn = draw(WEIGHTS, count, seed)
    assert drawn.total() == count
    assert drawn == draw(dict(reversed(WEIGHTS.items())), count, seed)
    assert drawn <= draw(WEIGHTS, count + 5, seed)
    assert draw(WEIGHTS | {"e": 1}, count, seed) - Counter(e=count) <= drawn


def test_a_real_box_has_a_hundred_characters_of_its_set():
    game, pool = game_named("hero-rush"), real_pool("hero-rush")
    opened = SealedPool(game, pool, Ticket("BP01", 20, "a"))
    assert opened.cards.total() == 100
    assert Counter(opened.weights["main"].values()) == {8: 52, 4: 32, 2: 24, 1: 12}


@pytest.mark.parametrize("slug", all_games())
def test_a_deck_keeps_to_its_pool_in_every_game(slug, api):
    game, cards = game_named(slug), practice_pool(slug)
    code, weights = next(iter(sets_to_open(game, cards).items()))

    def opened(seed):
        return api.get(f"/api/v1/{slug}/sealed/?set={code.lower()}&boosters=1&seed={seed}").json()

    pool, main = opened("friday"), game.construction.sections[0].key
    assert pool == opened("+Friday")
    assert pool["cards"] != opened("monday")["cards"]
    assert sum(pool["cards"].values()) == sum(game.construction.booster.slots.values())
    assert "assume" in " ".join(pool["assumptions"])
    assert api.get(pool["url"]).status_code == 200

    deck = create(api, {"game": slug, "options": pool["options"]})
    html = api.get(f"/{slug}/decks/{deck['id']}/results/").text
    offered = dict(
        re.findall(r'data-card="([^"]+)"(?:(?!data-card).)*?data-most="(\d+)"', html, re.S)
    )
    assert {key: int(most) for key, most in offered.items()} == pool["cards"]

    def breaches(changes):
        found = edit(api, deck, changes=changes)["problems"]
        return {p["code"]: p["cards"] for p in found if "pool" in p["code"]}

    inside = next(key for key in weights[main] if key in pool["cards"])
    outside = next(key for key in weights[main] if key not in pool["cards"])
    assert breaches(add(inside, pool["cards"][inside], main)) == {}
    assert breaches(add(inside, 1, main) + add(outside, 1, main)) == {
        "over_pool_count": [inside],
        "outside_pool": [outside],
    }


@pytest.mark.parametrize("option", ["ZZ:1:a", "LB01:0:a", "LB01:101:a", "LB01", ["a"], 7])
def test_a_pool_that_cannot_be_opened_says_so(option, api):
    deck = create(api, {"game": "hero-rush", "options": {"sealed": option}})
    assert "unknown_pool" in [problem["code"] for problem in deck["problems"]]
    assert api.get(f"/hero-rush/decks/{deck['id']}/edit/").status_code == 200


def test_a_random_pool_gets_an_address_that_keeps_it(api):
    assert re.search(r"seed=\w+$", api.get("/hero-rush/sealed/?set=LB01&seed=").url)
    refused = api.get("/hero-rush/sealed/?set=LB09&seed=mine")
    assert refused.status_code == 400
    assert "no set “LB09”" in refused.text
    assert 'value="mine"' in refused.text
