"""The duels of the bots that take seconds for a game. It runs for about ten minutes."""

from collections.abc import Iterator

from benchmarks.duels import HELD_OUT, percent_won, real_decks
from benchmarks.harness import Figure
from tests.pools import real_pool

DUELS = (("learned", "search", 400, 80), ("master", "learned", 200, 65))


def run() -> Iterator[Figure]:
    for bot, rival, games, bar in DUELS:
        won = percent_won(real_pool("hero-rush"), real_decks(*HELD_OUT), bot, rival, games)
        yield Figure(f"{bot} beats {rival}, {games} games, decks left out", won, "%", at_least=bar)
