"""A crowd and a series of power cuts. The tests run short ones, and the benchmark full ones."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx

from tests.pools import shared
from tests.servers import kill
from tests.whole_site.visitors import Visitor

MOST_EDITS = 2000  # two tabs together stay within the size of a deck
RENAMED = " (renamed)"


def crowd(site, clients, seconds):
    """Pairs of clients share a deck. Returns how many writes were acknowledged."""
    visitors = []
    for number in range(clients):
        visitors.append(Visitor.arrive(site.url, number, visitors[-1] if number % 2 else None))
    end = time.monotonic() + seconds

    def busy(visitor):
        while time.monotonic() < end and visitor.added < MOST_EDITS:
            visitor.edit()
            visitor.move()

    with ThreadPoolExecutor(clients) as threads:
        list(threads.map(busy, visitors))
    added = Counter()
    for visitor in visitors:
        added[visitor.deck] += visitor.added
    for visitor in visitors:
        assert visitor.stored_copies() == added[visitor.deck]
        assert visitor.stored_table()["view"] == visitor.table["view"]
    assert "Traceback" not in site.log
    return sum(visitor.added + visitor.moves for visitor in visitors)


def power_cuts(site, times):
    """Kills the server and a sync amid saves and moves. Returns the acknowledged writes."""
    rng, sources = Random(0), _two_sources(site.home)
    site.run("sync", "hero-rush", "--from", sources[0])
    began = time.monotonic()
    site.run("sync", "hero-rush", "--from", sources[1])
    sync_seconds = time.monotonic() - began
    visitors = [Visitor.arrive(site.url, number) for number in range(4)]

    def busy(visitor):
        with suppress(httpx.TransportError):
            while True:
                time.sleep(0.05)
                visitor.edit()
                visitor.move()

    for _ in range(times):
        sync = site.spawn(
            "sync", "hero-rush", "--from", sources[not _is_renamed(visitors[0].client)]
        )
        with ThreadPoolExecutor(len(visitors)) as threads:
            work = threads.map(busy, visitors)
            time.sleep(sync_seconds * rng.uniform(0.7, 1.5))  # the writing comes at a sync's end
            kill(sync)
            site.stop()
            list(work)
        site.restart()
        for visitor in visitors:
            assert visitor.stored_copies() >= visitor.added
            visitor.edit()
            assert visitor.stored_copies() == visitor.added
            stored = visitor.stored_table()
            assert stored["version"] - visitor.table["version"] in (0, 1)  # 1: done, but unanswered
            visitor.table = stored
    _is_renamed(visitors[0].client)
    return sum(visitor.added + visitor.moves for visitor in visitors)


def _two_sources(home):
    """The real cards, and the same with every English name changed."""
    original, renamed = shared("data/hero-rush"), home / "renamed"
    renamed.mkdir()
    for path in original.glob("*.json"):
        records = json.loads(path.read_bytes())
        for record in records if ".en." in path.name else ():
            record["name"] += RENAMED
        (renamed / path.name).write_text(json.dumps(records))
    return original, renamed


def _is_renamed(client):
    cards = client.get("hero-rush/cards/?q=set:BP01 type:character&page_size=200").json()["results"]
    (whole,) = {card["name"].endswith(RENAMED) for card in cards}  # one answer: never half a sync
    return whole
