"""Every page, endpoint and command, at the usual size and at ten times it.

Requests are those of tests/whole_site/visits.py, made in this process and rolled back, so that a
deletion can be repeated. Times are processor time, but for the start. The table has the slowest
requests; standard error has them all.
"""

import resource
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.harness import Figure, load_django, seconds_for, sized
from longbox.runtime.memory import collect_less_often
from tests.pools import ROOT, SHARED
from tests.servers import Site

SHOWN = 8
RANDOM = ("--bot", "random", "--opponent-bot", "random")
CHAMPIONS = "marvel-champions"


def run() -> Iterator[Figure]:
    load_django()
    collect_less_often()
    from django.conf import settings

    from benchmarks import growth
    from benchmarks.decks import fill_site

    site = Site(settings.HOME)
    for slug in ("hero-rush", CHAMPIONS):
        site.run("sync", slug, "--from", SHARED / "data" / slug)
    owner, ids = growth.furnished()
    yield from _measure("Usual", site, owner, ids)

    yield from growth.multiply_cards(CHAMPIONS, sized(45_000, 200))
    fill_site()
    growth.lengthen(owner, ids[0]["solo"], sized(2_000))
    yield from _measure("Ten times", site, owner, ids)


def _measure(size: str, site: Site, owner: object, ids: list[dict]) -> Iterator[Figure]:
    taken = dict(_requests(owner, ids))
    for name, ms in sorted(taken.items(), key=lambda pair: pair[1]):
        print(f"{size}: {ms:7.1f} ms  {name}", file=sys.stderr)
    median = statistics.median(taken.values())
    yield Figure(f"{size}: the median of {len(taken)} requests", median, "ms")
    for name in sorted(taken, key=taken.__getitem__, reverse=True)[:SHOWN]:
        yield Figure(f"{size}: `{name}`", taken[name], "ms")
    for command in _commands(site.home):
        seconds = _seconds(lambda line=command: site.run(*line, check=line[0] != "validate"))
        yield Figure(f"{size}: `longbox {command[0]}`", seconds, "s")
    began = time.perf_counter()
    with site:
        yield Figure(f"{size}: a second start", time.perf_counter() - began, "s", at_most=3)


def _requests(owner: object, ids: list[dict]) -> Iterator[tuple[str, float]]:
    """The median of three, after one to warm up. For the second game, what names its things."""
    from tests.whole_site.belongings import Visitor
    from tests.whole_site.rows import undone
    from tests.whole_site.visits import visits

    visitor = Visitor(owner)
    for visit, known in {v: each for each in reversed(ids) for v in visits(each)}.items():

        def make(visit: object = visit) -> int:
            with undone():
                return visit.made_by(visitor).status_code

        if make() < 400:
            name = f"{visit.method} {visit.path}"
            for key, value in known.items():
                if key not in ("game", "card", "set", "table_version"):
                    name = name.replace(value, key.upper())
            taken = statistics.median(_seconds(make) for _ in range(sized(3, 1)))
            yield name + " (Champions)" * (known is not ids[0]), taken * 1000


def _commands(folder: Path) -> list[tuple[object, ...]]:
    deck = ROOT / "fixtures" / CHAMPIONS / "decks" / "starter-hawkeye.json"
    practice = ROOT / "fixtures" / "hero-rush" / "decks" / "practice-red.json"
    stamp = time.time_ns()
    return [
        ("--help",),
        ("search", CHAMPIONS, "hawkeye"),
        ("validate", CHAMPIONS, deck),
        ("convert", CHAMPIONS, deck, "--to", "text"),
        ("coverage", CHAMPIONS),
        ("simulate", "hero-rush", practice, "--games", 10, *RANDOM),
        ("export_cards", CHAMPIONS, folder / f"{stamp}.csv", "--set", "core"),
        ("backup", folder / f"{stamp}.zip"),
    ]


def _seconds(action: Callable[[], object]) -> float:
    """Of processor time, in this process and in those that it waits for."""

    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return time.process_time() + children.ru_utime + children.ru_stime

    return seconds_for(action, used)
