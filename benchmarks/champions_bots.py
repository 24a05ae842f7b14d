"""Marvel Champions: one hero against standard scenarios, with decks left out of training."""

import json
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from benchmarks.duels import SEED, played, thinking_times
from benchmarks.harness import Figure, command_cost, load_django, sized
from longbox.runtime.memory import collect_less_often
from rules.core.bots import bots_for, default_bot
from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.simulation.lab import lab_of
from rules.core.simulation.plan import Scenario
from rules.core.simulation.report import Report
from rules.core.wording import Refusal
from rules.marvel_champions import GAME
from rules.marvel_champions.library import library
from rules.marvel_champions.terms import MAIN
from tests.pools import SHARED, real_pool
from tests.servers import Site

BOT = default_bot(GAME)
FIRST_VILLAIN = "rhino"
DEAD_CARD = "01078"  # Get Behind Me!, which makes the villain attack
SWAPPED = 12  # copies
GAMES, EACH = sized(500, 10), sized(40)


def held_out(pool: Pool) -> list[Deck]:
    """The odd-numbered community decks that are whole. The even ones train the bot."""
    load_django()
    from decks.formats.reading import read_list

    cases = json.loads((SHARED / "cases/marvel-champions/decks-community.json").read_bytes())
    odd = (case["deck"] for case in cases if case["deck"]["id"] % 2)
    decks = (read_list(json.dumps(deck), GAME, pool).deck for deck in odd)
    brought = GAME.construction.brought
    return [deck for deck in decks if not any(c.reading.manual for c in brought(deck, pool))]


def against(pool: Pool, code: str, deck: Deck, other: Deck | None, games: int, seed: int) -> Report:
    workers, scenarios = min(games, 2), [Scenario(code)]
    return played(
        pool, deck, [], other, workers, scenarios=scenarios, games=games, seed=seed, bot=BOT
    )


def percent_won(pool: Pool, decks: Sequence[Deck], code: str) -> float:
    """One game for each deck. A hero who brings further cards that are not automated sits out."""
    wins = []
    for n, deck in enumerate(decks):
        with suppress(Refusal):
            wins.append(against(pool, code, deck, None, games=1, seed=SEED + n).wins or 0)
    return 100 * statistics.mean(wins)


def blunted(deck: Deck, pool: Pool) -> Deck:
    """With a dead card in place of its allies first, and then of its other chosen cards."""
    cards = Counter(deck.sections[MAIN])
    free = (key for key in cards.elements() if lab_of(GAME).can_swap(pool[key]))
    cut = sorted(free, key=lambda key: (pool[key].kind != "ally", key))[:SWAPPED]
    swapped = cards - Counter(cut) + Counter({DEAD_CARD: len(cut)})
    return replace(deck, sections={MAIN: dict(swapped)})


def verdict(pool: Pool, old: Deck, new: Deck, games: int) -> str:
    comparison = against(pool, FIRST_VILLAIN, old, new, games, SEED).comparison
    assert comparison
    return comparison.verdict


def cost(deck: Deck, games: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as home:
        site, path = Site(home), Path(home) / "deck.json"
        site.run("sync", GAME.slug, "--from", SHARED / "data" / GAME.slug)
        path.write_bytes(msgspec.json.encode(deck))
        options = ("--scenario", FIRST_VILLAIN, "--games", games, "--workers", 2)
        return command_cost(site, "simulate", GAME.slug, path, *options)


def run(games: int = GAMES, each: int = EACH) -> Iterator[Figure]:
    """`each` is the number of games against every scenario."""
    pool = real_pool(GAME.slug)
    decks = held_out(pool)
    collect_less_often()  # as every command and worker does
    began = time.process_time()
    won = percent_won(pool, decks[:games], FIRST_VILLAIN)
    each_game = (time.process_time() - began) / len(decks[:games])
    yield Figure(f"{BOT} beats Rhino, {len(decks[:games])} decks", won, "%", at_least=75)
    # Decks differ fourfold, and the command below has only one. 0.24 s makes 500 in a minute.
    yield Figure("Such a game's processor time, mean", each_game, "s", at_most=0.24)

    whole = (code for code, is_whole in GAME.table.whole_scenarios(pool).items() if is_whole)
    codes = [code for code in whole if not library(pool).group(code)[0].practice]
    rates = {
        code: percent_won(pool, (decks[n * each % len(decks) :] + decks)[:each], code)
        for n, code in enumerate(codes)
    }
    mean = statistics.mean(rates.values())
    yield Figure(f"Its mean over {len(codes)} whole scenarios", mean, "%", at_least=45)
    never = [code for code, rate in rates.items() if not rate]
    yield Figure(f"Scenarios that it never won ({', '.join(never)})", len(never), "", at_most=0)

    deck = decks[0]
    is_worse = verdict(pool, deck, blunted(deck, pool), games) == "worse"
    yield Figure(f"A deck with {SWAPPED} dead cards is judged worse", is_worse, "", at_least=1)
    differs = verdict(pool, deck, deck, games // 5) != "unclear"
    yield Figure("A deck is judged to differ from itself", differs, "", at_most=0)

    seconds, megabytes = cost(deck, games)
    yield Figure(f"{games} games, command, two workers", seconds, "s", at_most=60)
    yield Figure("Its largest process", megabytes, "MB", at_most=300)
    if "master" in bots_for(GAME):
        longest = max(thinking_times(pool, deck, "master", SEED))
        yield Figure("The longest decision of master, in one game", longest, "s", at_most=1)
