from random import Random

import pytest

from rules.hero_rush import GAME
from rules.hero_rush.table import TABLE
from tests.pools import practice_pool, real_pool
from tests.rules import conformance
from tests.rules.hero_rush.soaking import random_deck


def telling_pauses(pool, seed, between_people):
    """How often the other player's hidden cards decide who is asked after a summon or attack."""
    rng, count = Random(seed), 0
    decks = [random_deck(pool, rng), random_deck(pool, rng)]
    match = TABLE.start(pool, decks, {"between_people": between_people}, seed, logged=False)
    for _ in conformance.prompts(match, seed):
        if match.step in ("arrive", "attack") and not (match.frame or match.batches):
            twins = match.copy(), match.redeal(match.to_act, rng)
            for twin in twins:
                twin.log = []
                twin.play(match.moves[0])
            # An ability that has resolved may rightly have turned on what was hidden.
            if not any(line.kind == "effect" for twin in twins for line in twin.log):
                count += twins[0].to_act != twins[1].to_act
    return count


@pytest.mark.parametrize("load_pool", [practice_pool, real_pool])
def test_who_is_asked_next_says_nothing_about_a_hand(load_pool):
    pool = load_pool(GAME.slug)
    assert sum(telling_pauses(pool, seed, between_people=False) for seed in range(2)) > 0
    assert sum(telling_pauses(pool, seed, between_people=True) for seed in range(4)) == 0
