"""A sync of 42,000 cards, then one that changes them all, beside a process that keeps writing."""

import subprocess
import sys
from collections.abc import Iterator

from benchmarks.harness import Figure, load_django, seconds_for, sized
from tests.pools import SHARED
from tests.servers import Site

SLUG = "marvel-champions"
CARDS = sized(45_000, 200)
# Takes the write lock every 20 ms until its input closes, then prints its longest wait.
WRITER = """
import select, sqlite3, sys, time
database, longest = sqlite3.connect(sys.argv[1], timeout=60, isolation_level=None), 0
while not select.select([sys.stdin], [], [], 0.02)[0]:
    began = time.perf_counter()
    database.executescript("BEGIN IMMEDIATE; COMMIT")
    longest = max(longest, time.perf_counter() - began)
print(longest)
"""


def run() -> Iterator[Figure]:
    load_django()
    from django.conf import settings

    from benchmarks.growth import copies_of
    from cards.models import Source
    from cards.storing import store
    from rules.core.cards import CardList
    from rules.games import game_named

    Site(settings.HOME).run("sync", SLUG, "--from", SHARED / "data" / SLUG)
    game, path = game_named(SLUG), str(settings.DATABASES["default"]["NAME"])
    syncs = {"new": copies_of(game, CARDS), "changed": copies_of(game, CARDS, " II")}
    for name, cards in syncs.items():
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes) as writer:
            taken = seconds_for(lambda cards=cards: store(game, CardList([], cards), Source.SYNC))
            waited = float(writer.communicate()[0])
        yield Figure(f"Storing {len(cards):,} {name} cards", taken, "s")
        yield Figure("The longest that another writer waited", waited, "s", at_most=1)
