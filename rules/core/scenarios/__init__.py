"""Scenarios: a position, the steps taken in it, and what must then be true (docs/scenarios.md).

`file` reads and writes the YAML, and `setting_up` turns its top half into a position. `running`
takes the steps and `expecting` makes the checks, on the `facts` of a view. Both use `naming` to
match a scenario's words with cards and moves.
"""

from rules.core.scenarios.expecting import ScenarioFailed
from rules.core.scenarios.file import Scenario, ScenarioError, read_scenarios, write_scenario
from rules.core.scenarios.running import Run, run_scenario

__all__ = [
    "Run",
    "Scenario",
    "ScenarioError",
    "ScenarioFailed",
    "read_scenarios",
    "run_scenario",
    "write_scenario",
]
