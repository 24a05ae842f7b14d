"""A move on the table, over HTTP and with the redrawn table in the answer."""

import statistics
import time
from collections.abc import Iterator
from random import Random

import httpx

from benchmarks.harness import Figure, median_ms, serving, sized
from rules.games import all_games
from tests.browser.tables import practice_deck

TABLES = "/api/v1/tables/"
SAMPLE = sized(200, 10)
LONG_TABLE = sized(2_000, 20)


def run() -> Iterator[Figure]:
    with serving() as site, httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client:
        for slug, game in all_games().items():
            seats = [
                {"kind": "owner", "deck": practice_deck(slug, seat)}
                for seat in range(game.table.seat_counts[0])
            ]
            table = client.post(TABLES, json={"game": slug, "seats": seats, "seed": 1}).json()
            client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
            url = f"{TABLES}{table['id']}/"
            taken = _play(client, url, SAMPLE)
            yield Figure(f"Table move, {game.name.en}", statistics.median(taken), "ms", at_most=15)
        late = statistics.median(_play(client, url, LONG_TABLE)[-SAMPLE:])
        yield Figure(f"The same after {LONG_TABLE:,} moves", late, "ms", at_most=15)
        poll = f"{url}?since={client.get(url).json()['version']}"
        yield Figure("Polling a table", median_ms(lambda: client.get(poll)), "ms")


def _play(client: httpx.Client, url: str, moves: int) -> list[float]:
    """Random moves, dealing again whenever a game ends. Returns the milliseconds that each took."""
    rng, taken = Random(1), list[float]()
    while len(taken) < moves:
        state = client.get(url).json()
        if prompt := state["view"]["prompt"]:
            action = {"action": "move", "move": rng.choice(prompt["choices"])["move"]}
        else:
            action = {"action": "reshuffle"}
        start = time.perf_counter()
        answer = client.post(f"{url}actions/?draw=1", json={**action, "version": state["version"]})
        taken.append((time.perf_counter() - start) * 1000)
        answer.raise_for_status()
    return taken
