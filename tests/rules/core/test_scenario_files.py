"""Runs every file under tests/scenarios. One that names real cards needs the real data."""

import pytest

from rules.core.scenarios import read_scenarios, run_scenario
from rules.core.scenarios.setting_up import UnknownCard
from rules.games import game_named
from tests.pools import ROOT, practice_pool, whole_pool

FOLDER = ROOT / "tests" / "scenarios"
SCENARIOS = [
    pytest.param(scenario, id=f"{path.relative_to(FOLDER).with_suffix('')}: {scenario.name}")
    for path in sorted(FOLDER.rglob("*.yaml"))
    for scenario in read_scenarios(path.read_bytes())
]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario):
    game = game_named(scenario.game)
    try:
        run_scenario(scenario, game, practice_pool(game.slug))
    except UnknownCard:
        if not any((ROOT / "cards" / "sources").glob(f"{game.package}*")):
            raise
        run_scenario(scenario, game, whole_pool(game.slug))
