"""The Marvel Champions engine on the real cards: dealing, and a move with its view."""

import time
from collections.abc import Iterator
from random import Random

from benchmarks.harness import Figure, median_ms, sized
from tests.pools import ROOT, read_deck, real_pool
from tests.rules.champions_tables import start

GAMES = sized(40)


def run() -> Iterator[Figure]:
    pool = real_pool("marvel-champions")
    folder = ROOT / "fixtures/marvel-champions/decks"
    starters = [read_deck(folder / f"starter-{hero}.json") for hero in ("hawkeye", "spider-woman")]
    dealing = median_ms(lambda: start(pool, starters[0], scenario="crossbones"), 50)
    yield Figure("Champions: setting up Crossbones", dealing, "ms")
    for heroes, decks in (("one hero", starters[:1]), ("four heroes", starters * 2)):
        moves, taken, rng = 0, 0.0, Random(0)
        for seed in range(GAMES):
            match = start(pool, *decks, scenario="red_skull", seed=seed)
            began = time.perf_counter()
            while match.to_act is not None:
                match.view(match.to_act)
                match.play(rng.choice(match.legal_moves()))
                moves += 1
            taken += time.perf_counter() - began
        yield Figure(
            f"Champions: a move and its view, {heroes}", taken / moves * 1000, "ms", at_most=2
        )
