"""The judges' rulings, as the test data has them."""

import pytest

from rules.core.scenarios import read_scenarios, run_scenario
from rules.hero_rush import GAME
from tests.pools import real_pool, shared

RULINGS = read_scenarios(shared("cases/hero-rush/rulings.yaml").read_bytes())


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda ruling: ruling.name)
def test_a_ruling_holds(ruling):
    run_scenario(ruling, GAME, real_pool(GAME.slug))
