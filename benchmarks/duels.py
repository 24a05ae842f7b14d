"""Games between bots, for the topics that measure them."""

import os
import statistics
import time
from collections.abc import Iterator, Sequence
from random import Random

from rules.core.bots import bots_for
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.simulation.checking import checked
from rules.core.simulation.local import play_here
from rules.core.simulation.plan import Plan
from rules.core.simulation.report import Report, report
from rules.core.simulation.tally import Tally
from rules.core.vocabulary import settle
from rules.games import game_named
from tests.pools import read_deck, shared

SEED = 4711  # the bots were trained and tuned on others
# The tournament decks that the shipped Hero Rush weights never saw.
HELD_OUT = (
    "events/qualifierbandung-1", "events/qualifierjakarta-1", "events/macao-1", "events/macao-2",
    "events/macao-top4a", "events/macao-top4b", "events/october-1", "decks/jakarta-1",
)  # fmt: skip


def real_decks(*names: str) -> list[Deck]:
    return [read_deck(shared(f"cases/hero-rush/{name}.json")) for name in names]


def played(
    pool: Pool,
    deck: Deck,
    against: Sequence[Deck],
    compare_with: Deck | None = None,
    workers: int = os.cpu_count() or 1,
    **fields: object,
) -> Report:
    game, total = game_named(deck.game), Tally()
    versions = [deck, compare_with] if compare_with else [deck]
    plan = Plan(game=game.slug, versions=versions, opponents=list(against), **fields)
    plan = checked(game, plan, pool)
    for tally in play_here(game, plan, pool, workers):
        total.merge(tally)
    return report(game, plan, pool, total)


def percent_won(pool: Pool, decks: Sequence[Deck], bot: str, rival: str, games: int) -> float:
    """In mirror games, which are shared among the decks. A draw is not a win."""
    each = -(-games // len(decks))
    reports = (
        played(pool, deck, [deck], games=each, seed=SEED + n, bot=bot, opponent_bot=rival)
        for n, deck in enumerate(decks)
    )
    return 100 * statistics.mean((found.wins or 0) / each for found in reports)


def thinking_times(pool: Pool, deck: Deck, name: str, seed: int) -> Iterator[float]:
    """The processor seconds of each decision and its move, with this bot in every seat."""
    game = game_named(deck.game)
    settings = settle(game.table.settings, {}, pool)
    match = game.table.start(pool, [deck] * game.table.seat_counts[0], settings, seed, logged=False)
    bot, rng = bots_for(game)[name], Random(seed)
    while (seat := match.to_act) is not None:
        began = time.process_time()
        match.play(bot.choose(match, seat, rng))
        yield time.process_time() - began
