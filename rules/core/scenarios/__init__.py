"""Scenarios: a position, the steps taken in it, and what must then be true (docs/scenarios.md)."""

from rules.core.scenarios.file import Scenario, ScenarioError, read_scenarios, write_scenario
from rules.core.scenarios.running import Run, ScenarioFailed, run_scenario

__all__ = [
    "Run",
    "Scenario",
    "ScenarioError",
    "ScenarioFailed",
    "read_scenarios",
    "run_scenario",
    "write_scenario",
]
