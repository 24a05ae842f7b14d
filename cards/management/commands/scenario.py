import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from typing import Any

from cards.catalogue import pool_of
from longbox import commands
from rules.core.scenarios import Scenario, ScenarioFailed, read_scenarios, run_scenario
from rules.core.scenarios.file import MAX_BYTES
from rules.core.wording import EN, Refusal
from rules.games import game_named


class Result(IntEnum):
    """The worst one is the exit status."""

    PASS = 0
    FAIL = 1
    ERROR = commands.USER_MISTAKE


class Command(commands.Command):
    help = "Run scenario files. Exits with 1 if a scenario fails, and 2 if one cannot be read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a YAML file")

    def run(self, **options: Any) -> None:
        results: Counter[Result] = Counter()
        for path in options["files"]:
            for result, remark in _run_file(path):
                results[result] += 1
                self.stdout.write(f"{result.name:<5} {path}: {' '.join(remark.split())}")
        passed, failed, unread = (results[result] for result in Result)
        self.stderr.write(f"{passed} passed, {failed} failed, {unread} could not be read.")
        if worst := max(results):
            sys.exit(int(worst))


def _run_file(path: Path) -> Iterator[tuple[Result, str]]:
    try:
        with path.open("rb") as file:
            scenarios = read_scenarios(file.read(MAX_BYTES + 1))
    except OSError as error:
        yield Result.ERROR, error.strerror or str(error)
    except Refusal as refusal:
        yield Result.ERROR, str(refusal)
    else:
        for number, scenario in enumerate(scenarios, 1):
            result, cause = _run(scenario)
            yield result, ": ".join(filter(None, (scenario.name or f"scenario {number}", cause)))


def _run(scenario: Scenario) -> tuple[Result, str]:
    try:
        game = game_named(scenario.game)
    except Refusal as refusal:
        return Result.ERROR, str(refusal)
    pool = pool_of(game)
    try:
        run_scenario(scenario, game, pool)
    except Refusal as refusal:
        result = Result.FAIL if isinstance(refusal, ScenarioFailed) else Result.ERROR
        return result, pool.say(refusal.text, EN)
    return Result.PASS, ""
