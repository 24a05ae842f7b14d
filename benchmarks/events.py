"""The round robin of Hero Rush's event decks, with `learned` in both seats. About three minutes."""

import statistics
from collections import defaultdict
from collections.abc import Iterator

from benchmarks.duels import SEED, played
from benchmarks.harness import Figure, sized
from tests.pools import read_deck, real_pool, shared

WATCHED = ("qualifierbandung-1", "macao-top4a")  # greedy never finds their engines
GAMES = sized(12)  # for each pairing, and twice as many for those two


def run() -> Iterator[Figure]:
    folder = shared("cases/hero-rush")
    paths = [*folder.glob("events/*.json"), *folder.glob("decks/jakarta-*.json")]
    decks = {path.stem: read_deck(path) for path in paths}
    names = [*WATCHED, *sorted(decks.keys() - set(WATCHED))]
    del names[sized(len(names), 3) :]
    shares = defaultdict(list)
    for number, name in enumerate(names[:-1]):
        rivals, games = names[number + 1 :], GAMES * (2 if name in WATCHED else 1)
        against = [decks[rival] for rival in rivals]
        result = played(
            real_pool("hero-rush"), decks[name], against, games=games, seed=SEED + number
        )
        for rival, row in zip(rivals, result.matchups, strict=True):
            shares[name].append(row.wins / games)
            shares[rival].append(row.losses / games)
    rates = {name: 100 * statistics.mean(each) for name, each in shares.items()}
    for name in sorted(rates, key=rates.__getitem__, reverse=True):
        yield Figure(f"{name} against the rest", rates[name], "%", 40 if name in WATCHED else None)
