"""Seeded random games between random decks, with every invariant checked.

python -m benchmarks.soak GAME 20000 [--first SEED] [--in-depth-every N] [--workers N]
"""

import argparse
import gc
import sys
import traceback
from functools import partial
from multiprocessing import Pool
from typing import Any

from rules import hero_rush, marvel_champions
from rules.marvel_champions.engine.definitions import Definitions
from tests.pools import real_pool, whole_pool
from tests.rules.hero_rush import soaking as hero_rush_soaking
from tests.rules.marvel_champions import soaking as champions_soaking

HERO_RUSH, CHAMPIONS = hero_rush.GAME.slug, marvel_champions.GAME.slug
POOLS = {HERO_RUSH: whole_pool, CHAMPIONS: real_pool}


def play(seed: int, slug: str, in_depth_every: int) -> tuple[int, set[Any], str]:
    """The game's number of prompts, the abilities that it set off, and what went wrong in it."""
    pool, in_depth = POOLS[slug](slug), seed % in_depth_every == 0
    try:
        if slug == HERO_RUSH:
            return hero_rush_soaking.soak(pool, hero_rush.GAME, seed, in_depth), set(), ""
        return *champions_soaking.soak(pool, seed, in_depth), ""
    except Exception:
        return 0, set(), f"Seed {seed}: {traceback.format_exc(-4)}"


def automated_abilities() -> set[Any]:
    pool = real_pool(CHAMPIONS)
    faces = (f for c in pool if not c.reading.manual for f in pool.derived(Definitions)[c.code])
    return {(face.code, ability) for face in faces for ability in face.script.abilities}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=POOLS)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--in-depth-every", type=int, default=1001, metavar="N")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    cards = len(POOLS[options.game](options.game).cards)
    seeds = range(options.first, options.first + options.games)
    prompts = failures = 0
    used: set[Any] = set()
    gc.freeze()  # so that the workers never search the cards for garbage
    with Pool(options.workers) as workers:
        playing = partial(play, slug=options.game, in_depth_every=options.in_depth_every)
        for count, abilities, failure in workers.imap_unordered(playing, seeds, chunksize=10):
            prompts += count
            used |= abilities
            if failure:
                failures += 1
                print(failure, file=sys.stderr)
    print(f"{options.games:,} games on {cards} cards, {prompts:,} prompts, {failures} failed")
    if used:
        automated = automated_abilities()
        print(f"{len(used & automated):,} of {len(automated):,} automated abilities were set off")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
