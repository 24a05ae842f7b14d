from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from rules.core.decks import Opening
from rules.core.odds import chance, deal, drawn_by
from rules.core.wording import Refusal
from rules.games import all_games, game_named
from tests.pools import practice_decks, practice_pool


def shuffles(size, hits):
    """Every order of a pile, as a list of which cards are hits. All are equally likely."""
    return [[place in some for place in range(size)] for some in combinations(range(size), hits)]


def by_brute_force(opening, hits, draws, at_least, mulligan):
    results = []
    for pile in shuffles(len(opening.pile), hits):
        hand, rest = pile[: opening.hand], pile[opening.hand :]
        futures = [rest]
        if mulligan and sum(hand) < at_least:
            away = min(hand.count(False), len(rest))
            hand, rest = hand + rest[:away], rest[away:]
            futures = shuffles(len(rest) + away, sum(rest)) if opening.mulligan_returns else [rest]
        found = [sum(hand) + sum(future[:draws]) >= at_least for future in futures]
        results.append(Fraction(sum(found), len(found)))
    return sum(results) / len(results)


@pytest.mark.parametrize("size", [2, 5, 9])
@pytest.mark.parametrize("returns", [True, False])
def test_the_odds_agree_with_brute_force(size, returns):
    opening = Opening(["x"] * size, 3, 2, first_turn=1, mulligan=True, mulligan_returns=returns)
    draws = {(0, True): 0, (1, True): 1, (1, False): 2, (2, True): 3, (4, False): 8}
    for hits, at_least, mulligan in product(range(min(size, 4) + 1), (1, 2, 3), (False, True)):
        for (turn, first), count in draws.items():
            exact = chance(opening, hits, turn, at_least=at_least, first=first, mulligan=mulligan)
            assert exact == by_brute_force(opening, hits, count, at_least, mulligan)


def opening_of(slug):
    return game_named(slug).construction.opening(practice_decks(slug)[0], practice_pool(slug))


@pytest.mark.parametrize(
    ("slug", "first", "second"),
    [("hero-rush", 2, 2), ("marvel-champions", 0, 0), ("supers", 1, 1), ("realms", 0, 1)],
)
def test_each_game_has_its_own_first_draw(slug, first, second):
    assert [drawn_by(opening_of(slug), 1, going) for going in (True, False)] == [first, second]


def test_hands_come_from_physical_copies_so_about_half_hold_a_duplicate():
    pile = [f"card {number // 3}" for number in range(50)]
    opening = Opening(pile, 6, 2, 2, mulligan=True)
    hands = [Counter(deal(opening, seed).opening) for seed in range(1000)]
    assert max(max(hand.values()) for hand in hands) == 3
    assert 450 < sum(len(hand) < 6 for hand in hands) < 560


@pytest.mark.parametrize("returns", [True, False])
def test_a_mulligan_keeps_the_rest_and_cannot_redraw_what_it_put_away(returns):
    opening = Opening(list("abcdefghij"), 4, 2, 2, mulligan=True, mulligan_returns=returns)
    for seed in range(50):
        before, after = deal(opening, seed).opening, deal(opening, seed, [0, 2], turns=9)
        assert after.put_away == before[::2]
        assert after.opening[1::2] == before[1::2]
        assert not set(after.put_away) & set(after.opening)
        later = [card for turn in after.turns for card in turn]
        assert sorted(after.opening + later + ([] if returns else after.put_away)) == opening.pile


@pytest.mark.parametrize("slug", all_games())
def test_drawing_on_keeps_the_hand_and_the_earlier_turns(slug):
    short, long = (deal(opening_of(slug), 7, turns=turns) for turns in (2, 5))
    assert len(short.opening) == opening_of(slug).hand
    assert (short.opening, short.turns) == (long.opening, long.turns[:2])


def test_a_mulligan_that_the_rules_do_not_allow_is_refused():
    with pytest.raises(Refusal, match="no mulligan"):
        deal(opening_of("realms"), 1, [0])
    with pytest.raises(Refusal, match="6 cards"):
        deal(opening_of("hero-rush"), 1, [6])
