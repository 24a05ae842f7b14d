"""Seeded random games between random decks, with every invariant checked.

python -m benchmarks.soak GAME 20000 [--first SEED] [--in-depth-every N] [--workers N] [--missed]
"""

import argparse
import gc
import sys
import traceback
from functools import cache, partial
from multiprocessing import Pool

from rules import hero_rush, marvel_champions
from rules.marvel_champions.engine.definitions import Definitions
from rules.marvel_champions.tree.script import Ability
from tests.pools import real_pool, whole_pool
from tests.rules.hero_rush import soaking as hero_rush_soaking
from tests.rules.marvel_champions import soaking as champions_soaking

HERO_RUSH, CHAMPIONS = hero_rush.GAME.slug, marvel_champions.GAME.slug
POOLS = {HERO_RUSH: whole_pool, CHAMPIONS: real_pool}


def play(seed: int, slug: str, in_depth_every: int) -> tuple[int, set[int], str]:
    """The game's number of prompts, the abilities that it set off, and what went wrong in it."""
    pool, in_depth = POOLS[slug](slug), seed % in_depth_every == 0
    try:
        if slug == HERO_RUSH:
            return hero_rush_soaking.soak(pool, hero_rush.GAME, seed, in_depth), set(), ""
        prompts, used = champions_soaking.soak(pool, seed, in_depth)
        numbers = automated_abilities()
        return prompts, {numbers[each] for each in used if each in numbers}, ""
    except Exception:
        return 0, set(), f"Seed {seed}: {traceback.format_exc(-4)}"


@cache
def automated_abilities() -> dict[tuple[str, Ability], int]:
    """Numbered, since a worker sends a number back much more cheaply than a tree."""
    pool = real_pool(CHAMPIONS)
    faces = (f for c in pool if not c.reading.manual for f in pool.derived(Definitions)[c.code])
    abilities = ((face.code, ability) for face in faces for ability in face.script.abilities)
    return {each: number for number, each in enumerate(dict.fromkeys(abilities))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=POOLS)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--in-depth-every", type=int, default=1001, metavar="N")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--missed", action="store_true", help="list the abilities not set off")
    options = parser.parse_args()
    cards = len(POOLS[options.game](options.game).cards)
    seeds = range(options.first, options.first + options.games)
    prompts = failures = 0
    used: set[int] = set()
    automated = automated_abilities() if options.game == CHAMPIONS else {}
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
    for (code, ability), number in automated.items() if options.missed else ():
        if number not in used:
            print(f"Not set off: {code} {ability.timing}")
    if automated:
        print(f"{len(used):,} of {len(automated):,} automated abilities were set off")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
