"""How often each bot beats the one below it in mirror games, and how long `search` thinks."""

import os
import statistics
import time
from collections.abc import Iterator
from random import Random

from benchmarks.harness import Figure
from rules.core.bots import bots_for
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.simulation.checking import checked
from rules.core.simulation.lab import Trial
from rules.core.simulation.local import play_here
from rules.core.simulation.plan import Plan
from rules.core.simulation.report import report
from rules.core.simulation.tally import Tally
from rules.games import game_named
from tests.pools import practice_decks, practice_pool, read_deck, real_pool, shared

REAL_DECKS = ("jakarta-1", "jakarta-2", "sd01", "sd04", "sp01-1")
SEED = 4711  # the bots were tuned on others


def mirror(pool: Pool, deck: Deck, bot: str, rival: str, games: int) -> Plan:
    plan = Plan(
        game=deck.game, versions=[deck], opponents=[deck], games=games, seed=SEED,
        bot=bot, opponent_bot=rival,
    )  # fmt: skip
    return checked(game_named(plan.game), plan, pool)


def percent_won(pool: Pool, deck: Deck, bot: str, rival: str, games: int) -> float:
    plan, total = mirror(pool, deck, bot, rival, games), Tally()
    for tally in play_here(game_named(plan.game), plan, pool, workers=os.cpu_count() or 1):
        total.merge(tally)
    return 100 * (report(game_named(plan.game), plan, pool, total).wins or 0) / games


def thinking_times(pool: Pool, deck: Deck) -> Iterator[float]:
    """The CPU seconds of each decision in one game between two searching bots."""
    game, plan = game_named(deck.game), mirror(pool, deck, "search", "search", 1)
    decks = Trial(game, pool, plan, 0, 0, 0).decks
    match = game.table.start(pool, decks, plan.settings, SEED, logged=False)
    bot, rng = bots_for(game)["search"], Random(SEED)
    while (seat := match.to_act) is not None:
        began = time.process_time()
        move = bot.choose(match, seat, rng)
        yield time.process_time() - began
        match.play(move)


def measure(pool: Pool, decks: dict[str, Deck], games: int, bar: int | None) -> Iterator[Figure]:
    """`games` are those of `search`, shared among the decks."""
    name = game_named(next(iter(decks.values())).game).name.en
    for label, deck in decks.items():
        won = percent_won(pool, deck, "greedy", "random", 1000)
        yield Figure(f"{name}: greedy beats random, 1,000 games, {label}", won, "%", at_least=90)
    each = [percent_won(pool, d, "search", "greedy", games // len(decks)) for d in decks.values()]
    yield Figure(f"{name}: search beats greedy, {games} games", statistics.mean(each), "%", bar)
    seconds = [taken for deck in decks.values() for taken in thinking_times(pool, deck)]
    yield Figure(f"{name}: a search decision, mean", 1000 * statistics.mean(seconds), "ms")
    yield Figure(f"{name}: a search decision, longest", 1000 * max(seconds), "ms", at_most=1000)


def run() -> Iterator[Figure]:
    real = {name: read_deck(shared(f"cases/hero-rush/decks/{name}.json")) for name in REAL_DECKS}
    yield from measure(real_pool("hero-rush"), real, games=200, bar=65)
    for slug in ("supers", "realms"):
        decks = {"practice cards": practice_decks(slug)[0]}
        yield from measure(practice_pool(slug), decks, games=60, bar=None)
