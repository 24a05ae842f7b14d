"""Simulations through the command and the API, between two tournament decks."""

import json
import time
from collections.abc import Iterator

import httpx

from benchmarks.harness import Figure, command_cost, median_ms, serving, sized
from tests.pools import SHARED
from tests.servers import Site

OURS, THEIRS = (SHARED / f"cases/hero-rush/decks/jakarta-{place}.json" for place in (1, 2))
GAMES = sized(1000, 10)


def simulate(site: Site, *options: object) -> tuple[float, float]:
    return command_cost(site, "simulate", "hero-rush", OURS, *options)


def run() -> Iterator[Figure]:
    with serving("hero-rush") as site, httpx.Client(base_url=site.url) as client:
        match_up = ("--bot", "greedy", "--against", THEIRS, "--games")
        seconds, _ = simulate(site, *match_up, GAMES, "--workers", 2)
        yield Figure(f"{GAMES:,} greedy games, command, two workers", seconds, "s", at_most=15)
        one, two = (simulate(site, *match_up, 2 * GAMES, "--workers", n)[0] for n in (1, 2))
        yield Figure(f"Two workers against one, {2 * GAMES:,} games", one / two, "×", at_least=1.7)

        ours, theirs = (json.loads(path.read_text()) for path in (OURS, THEIRS))
        began = time.perf_counter()
        plan = {"game": "hero-rush", "deck": ours, "against": [theirs], "bot": "greedy"}
        plan["games"] = GAMES
        url = f"/api/v1/simulations/{client.post('/api/v1/simulations/', json=plan).json()['id']}/"
        busy = median_ms(lambda: client.get("/api/v1/hero-rush/cards/?q=lv>3"), 50)
        while client.get(url).json()["state"] == "running":
            time.sleep(0.2)
        yield Figure(
            f"{GAMES:,} greedy games, API and queue", time.perf_counter() - began, "s", at_most=15
        )
        yield Figure("A search meanwhile", busy, "ms", at_most=15)

        few, many = (
            simulate(site, "--bot", "random", "--games", n)[1] for n in (GAMES, 100 * GAMES)
        )
        yield Figure(f"Peak memory, {GAMES:,} random goldfish games", few, "MB")
        yield Figure(f"Peak memory, {100 * GAMES:,}", many, "MB", at_most=round(few * 1.15))
