"""How far `tune` lifts each Hero Rush starter against event decks that it was not given.

It plays 5,400 games for each. BOT=greedy or STARTERS=sd02,sd05 in the environment makes it shorter.
"""

import os
from collections.abc import Iterator

from msgspec.structs import replace

from benchmarks.harness import Figure, sized
from rules.core.bots import DEFAULT_BOT
from rules.core.simulation.checking import checked
from rules.core.simulation.local import play_here
from rules.core.simulation.plan import Plan
from rules.core.simulation.tally import Tally
from rules.core.simulation.tuning.limits import tuning_plan
from rules.core.simulation.tuning.outcome import outcome
from rules.core.simulation.verdicts import compare
from rules.games import game_named
from tests.pools import read_deck, real_pool, shared

GAME = game_named("hero-rush")
BOT = os.environ.get("BOT", DEFAULT_BOT)
STARTERS = os.environ.get("STARTERS", "sd01,sd02,sd03,sd04,sd05").split(",")[: sized(5, 1)]
GAMES = sized(4000, 120)
SHUFFLES = sized(100)  # against each deck that was held back


def played(plan: Plan) -> Tally:
    total = Tally()
    for part in play_here(GAME, plan, real_pool(GAME.slug), os.cpu_count() or 1):
        total.merge(part)
    return total


def run() -> Iterator[Figure]:
    pool = real_pool(GAME.slug)
    events = [*map(read_deck, sorted(shared("cases/hero-rush/events").glob("*.json")))]
    given, held_back = events[::2], events[1::2]
    for name in STARTERS:
        deck = read_deck(shared(f"cases/hero-rush/decks/{name}.json"))
        asked = Plan(game=GAME.slug, versions=[deck], opponents=given, games=GAMES, bot=BOT)
        plan = tuning_plan(GAME, asked, pool, swaps=8, cards=pool)
        tuned = outcome(GAME, plan, pool, played(plan), has_stopped=True)
        assert tuned.gain
        yield Figure(f"{name}, {BOT}: the gain that tune reports", 100 * tuned.gain.value, "points")
        test = replace(asked, versions=[deck, tuned.deck], opponents=held_back, games=SHUFFLES)
        test = checked(GAME, replace(test, seed=1), pool)
        gain = compare(GAME, test, played(test)).change
        assert gain
        label = (
            f"{name}, {BOT}: against the decks held back, ± {100 * (gain.high - gain.value):.0f}"
        )
        yield Figure(label, 100 * gain.value, "points", at_least=8)
