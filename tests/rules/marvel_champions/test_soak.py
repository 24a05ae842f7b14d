"""A quick share of the random games. `python -m benchmarks.soak` plays any number."""

import pytest

from rules.marvel_champions.table import TABLE
from tests.pools import real_pool
from tests.rules.marvel_champions.soaking import soak

IN_DEPTH = 8


@pytest.fixture(scope="module")
def pool():
    return real_pool("marvel-champions")


def test_a_game_of_every_scenario_ends_soundly(pool):
    games = [soak(pool, seed, seed % IN_DEPTH == 0) for seed in range(len(TABLE.scenarios(pool)))]
    assert len(set().union(*(used for _, used in games))) > 300
