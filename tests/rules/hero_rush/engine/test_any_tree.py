"""Cards that nobody has printed: the practice cards' trees with their words changed at random."""

from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from rules.core.cards import Pool
from rules.hero_rush import GAME
from rules.hero_rush.text import tree
from rules.hero_rush.text.compiler import can_be_continuous
from tests.pools import practice_pool
from tests.rules.hero_rush.soaking import soak

SIDES = ["you", "enemy", "both", "own"]
ZONES = [zone for zone in get_args(tree.Zone) if zone != "anywhere"]
ATTRIBUTES = [None, *get_args(tree.Attribute)]
WORDS = {
    tree.Place: {"side": SIDES, "zone": ZONES},
    tree.This: {"zone": [None, *ZONES]},
    tree.Select: {"noun": get_args(tree.Noun), "filters": [()]},
    tree.Pick: {
        "count": [None, 2, 3],
        "up_to": [True],
        "per_side": [True],
        "random": [True],
        "same": ATTRIBUTES,
        "different": ATTRIBUTES,
        "chooser": SIDES,
    },
    tree.Act: {"verb": get_args(tree.ActVerb)},
    tree.Put: {"verb": get_args(tree.PutVerb), "ordered": [True], "chooser": SIDES},
    tree.Add: {"stat": ["power", "range"]},
    tree.Draw: {"side": SIDES},
}
# Nodes that can stand in for one another.
FAMILIES = (tree.Event, tree.Grant, tree.Condition, tree.Filter, tree.Action)


def mutated(pool, rng):
    programs = {card.code: tree.load(card.reading.program) for card in pool}
    nodes = [node for program in programs.values() for node in tree.walk(program)]
    kin = {family: [node for node in nodes if isinstance(node, family)] for family in FAMILIES}

    def mutate(node):
        if rng.random() > 0.2 or isinstance(node, tree.During | tree.AttackOnly):
            return node
        if type(node) in WORDS and rng.random() < 0.7:
            name, values = rng.choice(list(WORDS[type(node)].items()))
            return replace(node, **{name: rng.choice(values)})
        family = next((family for family in FAMILIES if isinstance(node, family)), None)
        return rng.choice(kin[family]) if family else node

    def rewritten(card):
        program = tree.rewrite(programs[card.code], mutate)
        playable = tuple(
            a for a in program.abilities if a.kind != "continuous" or can_be_continuous(a.body)
        )
        stored = msgspec.to_builtins(replace(program, abilities=playable))
        return replace(card, reading=replace(card.reading, program=stored))

    return Pool(map(rewritten, pool))


@pytest.mark.parametrize("seed", range(6))
def test_any_tree_plays_without_breaking_a_rule(seed):
    pool = mutated(practice_pool(GAME.slug), Random(seed))
    assert sum(soak(pool, GAME, seed * 4 + n, in_depth=not n) for n in range(4)) > 4


def test_a_continuous_ability_cannot_choose_or_act():
    chosen = tree.Select(tree.Area(()), pick=tree.Pick())
    assert can_be_continuous(tree.Give(tree.This(), (), "while"))
    assert not can_be_continuous(tree.Give(chosen, (), "while"))
    assert not can_be_continuous(tree.Draw("you", 1))
