"""Seeded random Hero Rush games between random legal decks, with every invariant checked.

python -m benchmarks.soak 20000 [--first SEED] [--in-depth-every N] [--workers N]
"""

import argparse
import gc
import sys
import traceback
from functools import partial
from multiprocessing import Pool

from rules.hero_rush import GAME
from tests.pools import SHARED, practice_pool, whole_pool
from tests.rules.hero_rush.soaking import soak

load_pool = whole_pool if (SHARED / "data" / GAME.slug).exists() else practice_pool


def play(seed: int, in_depth_every: int) -> tuple[int, str]:
    """The game's number of prompts, and what went wrong in it."""
    try:
        return soak(load_pool(GAME.slug), GAME, seed, seed % in_depth_every == 0), ""
    except Exception:
        return 0, f"Seed {seed}: {traceback.format_exc(-4)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--in-depth-every", type=int, default=1001, metavar="N")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    cards = len(load_pool(GAME.slug).cards)
    seeds = range(options.first, options.first + options.games)
    prompts = failures = 0
    gc.freeze()  # so that the workers never search the cards for garbage
    with Pool(options.workers) as workers:
        playing = partial(play, in_depth_every=options.in_depth_every)
        for count, failure in workers.imap_unordered(playing, seeds, chunksize=10):
            prompts += count
            if failure:
                failures += 1
                print(failure, file=sys.stderr)
    print(f"{options.games:,} games on {cards} cards, {prompts:,} prompts, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
