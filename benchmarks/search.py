"""Card search over HTTP beside two baselines."""

import json
import re
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from random import Random
from urllib.parse import quote

from benchmarks.baselines.card_search import Endpoint, baselines
from benchmarks.harness import Figure, seconds_for, serving, sized
from benchmarks.memory import web_worker_mb
from rules.core.cards import Pool
from rules.core.markup import plain
from rules.core.wording import EN
from tests.pools import real_pool
from tests.servers import Site

WARM_UP, TIMED, IN_BULK = sized(100), sized(500), sized(1200, 20)
CLIENTS, ROUNDS = 4, 5


def run() -> Iterator[Figure]:
    pool = real_pool("marvel-champions")
    with serving("hero-rush", "marvel-champions") as site:
        ours = Endpoint("Longbox", site.port, "/api/v1/marvel-champions/cards/?q=")
        with baselines(pool) as rivals:
            yield from _beside(ours, rivals, _queries(pool, WARM_UP + TIMED + IN_BULK))
        page = Endpoint("Page", site.port, "/marvel-champions/cards/?q=")
        taken = _timed([page], _queries(pool, sized(200), seed=2))[page]
        yield Figure("Search, as a whole page", taken, "ms", at_most=15)
        yield from _memory(site, "every game's real cards", 250)
    with serving("hero-rush") as site:
        page = Endpoint("Page", site.port, "/hero-rush/cards/?q=")
        taken = _timed([page], _queries(real_pool("hero-rush"), sized(200)))[page]
        yield Figure("Hero Rush search, as a whole page", taken, "ms", at_most=15)
        yield from _memory(site, "Hero Rush's real cards", 200)


def _queries(pool: Pool, count: int, seed: int = 1) -> list[str]:
    """One or two words of some card's text, all different, so that each finds something."""
    texts = [re.findall(r"[a-z]{3,}", plain(card.text_in(EN).text).lower()) for card in pool]
    texts, chance = [words for words in texts if len(words) > 1], Random(seed)
    queries: dict[str, None] = {}
    while len(queries) < count:
        queries[" ".join(chance.sample(chance.choice(texts), chance.choice((1, 2))))] = None
    return chance.sample(list(queries), count)


def _ask(connection: HTTPConnection, endpoint: Endpoint, query: str) -> bytes:
    connection.request("GET", endpoint.path + quote(query), headers={"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    body = response.read()
    assert response.status == 200, (endpoint, query, body[:200])
    return body


def _timed(endpoints: list[Endpoint], queries: list[str]) -> dict[Endpoint, float]:
    """The median milliseconds. The servers take turns, so any noise falls on all alike."""
    taken: dict[Endpoint, list[float]] = {endpoint: [] for endpoint in endpoints}
    for start in range(0, len(queries), 50):
        for endpoint in endpoints:
            with closing(HTTPConnection("127.0.0.1", endpoint.port)) as connection:
                for query in queries[start : start + 50]:
                    began = time.perf_counter()
                    _ask(connection, endpoint, query)
                    taken[endpoint].append(time.perf_counter() - began)
    return {endpoint: statistics.median(times) * 1000 for endpoint, times in taken.items()}


def _rates(endpoints: list[Endpoint], queries: list[str]) -> dict[Endpoint, float]:
    """Requests a second, as the median of several rounds in which the servers take turns."""
    rounds = [queries[number::ROUNDS] for number in range(ROUNDS)]
    rates = [[len(some) / _seconds_in_bulk(each, some) for each in endpoints] for some in rounds]
    return dict(zip(endpoints, map(statistics.median, zip(*rates, strict=True)), strict=True))


def _seconds_in_bulk(endpoint: Endpoint, queries: list[str]) -> float:
    def client(number: int) -> None:
        with closing(HTTPConnection("127.0.0.1", endpoint.port)) as connection:
            for query in queries[number::CLIENTS]:
                _ask(connection, endpoint, query)

    with ThreadPoolExecutor(CLIENTS) as threads:
        return seconds_for(lambda: list(threads.map(client, range(CLIENTS))))


def _beside(ours: Endpoint, rivals: list[Endpoint], queries: list[str]) -> Iterator[Figure]:
    everyone = [ours, *rivals]
    for endpoint in everyone:
        with closing(HTTPConnection("127.0.0.1", endpoint.port)) as connection:
            answer = json.loads(_ask(connection, endpoint, "damage"))
        assert len(answer.get("results") or answer["rows"]) == 60
    _timed(everyone, queries[:WARM_UP])
    medians = _timed(everyone, queries[WARM_UP : WARM_UP + TIMED])
    rates = _rates(everyone, queries[-IN_BULK:])
    for endpoint in everyone:
        yield Figure(f"{endpoint.name}, median search", medians[endpoint], "ms")
        yield Figure(f"{endpoint.name}, {CLIENTS} clients", rates[endpoint], "requests/s")
    quickest, busiest = min(medians[r] for r in rivals), max(rates[r] for r in rivals)
    yield Figure("Median, against the better baseline", quickest / medians[ours], "×", at_least=4)
    yield Figure("Requests, against the better baseline", rates[ours] / busiest, "×", at_least=4)


def _memory(site: Site, loaded: str, limit: int) -> Iterator[Figure]:
    """The largest of the server's processes. Only Linux tells."""
    if sys.platform == "linux":
        yield Figure(f"Web worker with {loaded}", web_worker_mb(site, "VmRSS"), "MB", at_most=limit)
