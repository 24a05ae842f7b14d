"""Marvel Champions: validating and importing real decks, and syncing the real cards."""

import json
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from benchmarks.harness import Figure, load_django, seconds_for, sized
from rules.marvel_champions import GAME
from tests.pools import SHARED, real_pool
from tests.servers import Site


def per_second(action: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    action(inputs[0])  # builds the pool's indexes
    start = time.perf_counter()
    for each in inputs:
        action(each)
    return len(inputs) / (time.perf_counter() - start)


def run() -> Iterator[Figure]:
    load_django()
    from decks.formats.reading import read_list
    from decks.formats.registry import format_named

    pool = real_pool(GAME.slug)
    cases = json.loads((SHARED / "cases/marvel-champions/decks-community.json").read_bytes())
    del cases[sized(len(cases), 20) :]
    decks = [read_list(json.dumps(case["deck"]), GAME, pool).deck for case in cases]
    rate = per_second(lambda deck: GAME.construction.problems(deck, pool), decks * 5)
    yield Figure("Validations in the library", rate, "a second", at_least=2000)

    for key in ("marvelcdb", "marvelcdb-text", "octgn"):
        written = format_named(GAME, key)
        texts = [written.write(deck, GAME, pool, "en") for deck in decks]
        rate = per_second(lambda text: read_list(text, GAME, pool), texts)
        yield Figure(f"{key} decks read and validated", rate, "a second")

    with tempfile.TemporaryDirectory() as home:
        folder = SHARED / "data" / GAME.slug
        taken = seconds_for(lambda: Site(home).run("sync", GAME.slug, "--from", folder))
    yield Figure("Sync from a folder, into a new home", taken, "s", at_most=60)
