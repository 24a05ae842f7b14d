"""What the benchmarks share."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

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


def median_ms(action: Callable[[], object], times: int = 200) -> float:
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        taken.append(time.perf_counter() - start)
    return statistics.median(taken) * 1000


@contextmanager
def serving(*real_games: str, **environment: str) -> Iterator[Site]:
    """A server with one web worker on a scratch home, with these games' real cards synced."""
    with tempfile.TemporaryDirectory() as home:
        site = Site(home, **environment)
        for slug in real_games:
            site.run("sync", slug, "--from", SHARED / "data" / slug)
        with site:
            yield site
