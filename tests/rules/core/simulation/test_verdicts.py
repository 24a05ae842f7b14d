from random import Random

import pytest

from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Tally
from rules.core.simulation.verdicts import compare
from rules.games import game_named
from tests.pools import practice_decks

GAME = game_named("hero-rush")


def plan_of(games, most_games=0):
    deck = practice_decks(GAME.slug)[0]
    fields = {"versions": [deck, deck], "opponents": [deck], "most_games": most_games}
    return Plan(game=GAME.slug, games=games, **fields)


def tally_of(better, worse, alike):
    tally = Tally()
    for gain in [2] * better + [-2] * worse + [0] * alike:
        tally.add("gain", gain)
    return tally


def played_on(plan, rng, gain):
    """The comparison at the first look that is clear, where a fifth of the shuffles differ."""
    tally = Tally()
    for look in plan.looks():
        shares = (0.1 + gain / 2, 0.1 - gain / 2, 0.8)
        for result in rng.choices((2, -2, 0), shares, k=look - tally["gain"].count):
            tally.add("gain", result)
        if not (comparison := compare(GAME, plan, tally)).too_few_games:
            break
    return comparison


@pytest.mark.parametrize("counts", [(0, 0, 0), (0, 13, 12), (0, 0, 40), (12, 9, 79)])
def test_too_few_games_give_no_verdict_and_say_how_many_are_needed(counts):
    comparison = compare(GAME, plan_of(sum(counts) or 100), tally_of(*counts))
    assert (comparison.verdict, comparison.too_few_games) == ("unclear", True)
    assert comparison.games_needed > max(sum(counts), 29)


def test_the_games_that_were_said_to_be_needed_settle_a_like_result():
    needed = compare(GAME, plan_of(100), tally_of(12, 7, 81)).games_needed
    times = needed // 100 + 1
    longer = compare(GAME, plan_of(100, needed), tally_of(12 * times, 7 * times, 81 * times))
    assert longer.verdict == "better"


def test_no_difference_is_claimed_only_where_a_large_one_is_ruled_out():
    comparison = compare(GAME, plan_of(2000), tally_of(200, 195, 1605))
    assert (comparison.verdict, comparison.too_few_games) == ("unclear", False)


def test_stopping_at_a_lucky_moment_gives_no_verdict():
    lucky = tally_of(20, 8, 72)
    assert compare(GAME, plan_of(100), lucky).verdict == "better"
    assert compare(GAME, plan_of(1000), lucky).verdict == "unclear"


def test_playing_on_seldom_tells_like_decks_apart_and_finds_a_real_gain():
    plan, rng = plan_of(30, most_games=50_000), Random(1)
    alike = [played_on(plan, rng, 0) for _ in range(150)]
    assert not any(each.too_few_games for each in alike)
    assert sum(each.verdict != "unclear" for each in alike) <= 0.05 * len(alike)
    assert {played_on(plan, rng, 0.04).verdict for _ in range(30)} == {"better"}
