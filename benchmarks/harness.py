"""What the benchmarks share."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import django

from benchmarks import TINY_VARIABLE
from tests.pools import SHARED
from tests.servers import Site


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def verdict(self) -> str:
        if self.at_least is not None:
            return f"≥ {self.at_least:,g}, {'met' if self.value >= self.at_least else 'NOT MET'}"
        if self.at_most is not None:
            return f"≤ {self.at_most:,g}, {'met' if self.value <= self.at_most else 'NOT MET'}"
        return ""


def sized(full: int, tiny: int = 2) -> int:
    """How much of something to do. A tiny run shows that a topic works, and measures nothing."""
    return tiny if TINY_VARIABLE in os.environ else full


def seconds_for(
    action: Callable[[], object], clock: Callable[[], float] = time.perf_counter
) -> float:
    start = clock()
    action()
    return clock() - start


def median_ms(action: Callable[[], object], times: int = 200) -> float:
    return statistics.median(seconds_for(action) for _ in range(sized(times))) * 1000


def command_cost(site: Site, *command: object) -> tuple[float, float]:
    """A whole command's seconds, and the megabytes of its largest process."""
    began = time.perf_counter()
    process = site.spawn(*command)
    process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, site.log
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def load_django() -> None:
    """For calling the library in this process, on a scratch home."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


@contextmanager
def serving(*real_games: str, **environment: str) -> Iterator[Site]:
    """A server with one web worker on a scratch home, with these games' real cards synced."""
    with tempfile.TemporaryDirectory() as home:
        site = Site(home, **environment)
        for slug in real_games:
            site.run("sync", slug, "--from", SHARED / "data" / slug)
        with site:
            yield site
