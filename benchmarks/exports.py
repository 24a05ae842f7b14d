"""Pictures, printouts and odds, through the command and the API."""

from collections.abc import Iterator
from pathlib import Path

import httpx

from benchmarks.harness import Figure, command_cost, median_ms, serving
from tests.pools import ROOT, SHARED
from tests.servers import Site

DECKS = {
    "hero-rush": SHARED / "cases/hero-rush/decks/jakarta-1.json",
    "marvel-champions": ROOT / "fixtures/marvel-champions/decks/starter-hawkeye.json",
    "supers": ROOT / "fixtures/supers/decks/practice-duel.json",  # seventy different cards
}


def convert(site: Site, slug: str, key: str) -> tuple[float, float]:
    output = Path(site.home, "output")
    return command_cost(site, "convert", slug, DECKS[slug], "--to", key, "--output", output)


def run() -> Iterator[Figure]:
    with serving("hero-rush", "marvel-champions") as site:
        for slug in DECKS:
            yield Figure(f"{slug}: deck picture, command", convert(site, slug, "png")[0], "s")
            seconds, megabytes = convert(site, slug, "pdf")
            yield Figure(f"{slug}: proxies, command", seconds, "s", at_most=5)
            yield Figure(f"{slug}: proxies, memory", megabytes, "MB", at_most=300)
            yield from through_the_api(site, slug)


def through_the_api(site: Site, slug: str) -> Iterator[Figure]:
    with httpx.Client(base_url=site.url, timeout=60) as client:
        json = {"Content-Type": "application/json"}
        deck = client.post("/api/v1/decks/", content=DECKS[slug].read_bytes(), headers=json).json()
        resource = f"/api/v1/decks/{deck['id']}/"

        def timed(address: str, times: int) -> float:
            return median_ms(lambda: client.get(address).raise_for_status(), times)

        picture = f"{resource}export/?format=png&lang=both"
        yield Figure(f"{slug}: deck picture, API", timed(picture, 5), "ms", at_most=1000)
        yield Figure(f"{slug}: link preview", timed(f"{deck['url']}preview.png", 5), "ms")
        yield Figure(f"{slug}: odds, API", timed(f"{resource}odds/?q=a", 20), "ms")
