"""How often `learned` beats `greedy` on decks and cards that it never saw, and what it costs."""

import statistics
from collections.abc import Iterator

from benchmarks.duels import HELD_OUT, SEED, percent_won, real_decks, thinking_times
from benchmarks.harness import Figure, serving, sized
from benchmarks.lab import THEIRS, simulate
from longbox.runtime.memory import collect_less_often
from rules.games import game_named
from tests.pools import practice_decks, practice_pool, real_pool

GAMES = sized(400)


def strength() -> Iterator[Figure]:
    pool, held_out = real_pool("hero-rush"), real_decks(*HELD_OUT)
    won = percent_won(pool, held_out, "greedy", "random", GAMES)
    yield Figure(f"greedy beats random, {GAMES} games", won, "%", at_least=90)
    for label, cards, decks, bar in (
        ("decks left out", pool, held_out, 95),
        ("set SD05 left out", pool, real_decks("decks/sd05"), 85),
        ("practice cards, left out", practice_pool("hero-rush"), practice_decks("hero-rush"), 85),
    ):
        won = percent_won(cards, decks, "learned", "greedy", GAMES)
        yield Figure(f"learned beats greedy, {GAMES} games, {label}", won, "%", at_least=bar)


def other_games() -> Iterator[Figure]:
    for game in map(game_named, ("supers", "realms")):
        decks = [deck for deck in practice_decks(game.slug) if game.table.seat_count(deck) == 2]
        won = percent_won(practice_pool(game.slug), decks, "learned", "greedy", GAMES)
        yield Figure(f"{game.name.en}: learned beats greedy, {GAMES} games", won, "%", at_least=70)


def cost() -> Iterator[Figure]:
    pool, decks = real_pool("hero-rush"), real_decks(*HELD_OUT)

    def games(bot: str, rounds: range, count: int) -> list[list[float]]:
        return [[*thinking_times(pool, d, bot, SEED + n)] for n in rounds for d in decks[:count]]

    collect_less_often()  # as every command and worker does
    games("learned", range(1), sized(8))  # compiles the cards
    learned = statistics.mean(map(sum, games("learned", range(1, 6), sized(8))))
    yield Figure("A learned game, both seats, processor time", learned, "s", at_most=0.12)
    searched = games("search", range(1), sized(4, 1))
    ratio = statistics.mean(map(sum, searched)) / learned
    yield Figure("A search game against that", ratio, "×", at_least=20)
    for bot, found in (("search", searched), ("master", games("master", range(1), sized(2, 1)))):
        seconds = [taken for game in found for taken in game]
        yield Figure(f"A {bot} decision, mean", 1000 * statistics.mean(seconds), "ms")
        yield Figure(f"A {bot} decision, longest", 1000 * max(seconds), "ms", at_most=1000)
    with serving("hero-rush") as site:
        _, memory = simulate(site, "--against", THEIRS, "--games", sized(100), "--workers", 1)
    yield Figure("Memory of a process that plays learned games", memory, "MB", at_most=200)


def run() -> Iterator[Figure]:
    yield from cost()
    yield from strength()
    yield from other_games()
