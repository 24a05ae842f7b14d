"""The duels of the bots that take seconds for a game. It runs for about a quarter of an hour."""

from collections.abc import Iterator

from benchmarks.duels import HELD_OUT, percent_won, real_decks
from benchmarks.harness import Figure, sized
from tests.pools import real_pool

ASSORTED = ("decks/jakarta-1", "decks/jakarta-2", "decks/sd01", "decks/sd04", "decks/sp01-1")
DUELS = (
    ("master", "learned", HELD_OUT, 200, 65),
    ("learned", "search", HELD_OUT, 400, 80),
    ("search", "greedy", ASSORTED, 200, 65),
)


def run() -> Iterator[Figure]:
    for bot, rival, names, full, bar in DUELS:
        decks, games = real_decks(*names[: sized(len(names), 1)]), sized(full)
        won = percent_won(real_pool("hero-rush"), decks, bot, rival, games)
        yield Figure(f"{bot} beats {rival}, {games} games", won, "%", at_least=bar)
