"""Decisions a CPU second in random games, beside RLCard's gin rummy.

A decision is a prompt with two or more answers. Dealing each game is included on both sides.
"""

import time
from collections.abc import Callable, Iterator
from itertools import count
from random import Random

import rlcard
from msgspec.structs import replace

from benchmarks.harness import Figure, sized
from rules.core.cards import Pool, Reading
from rules.core.decks import Deck
from rules.hero_rush.table import TABLE
from rules.marvel_champions import GAME as CHAMPIONS
from tests.pools import ROOT, read_deck, real_pool, shared

ROUNDS = sized(10, 1)
SECONDS_A_ROUND = 0.3

Player = Callable[[], int]  # plays one game, and returns its number of decisions


def gin_rummy() -> Player:
    environment, rng = rlcard.make("gin-rummy", config={"seed": 1}), Random(1)

    def play() -> int:
        decisions = 0
        state, _ = environment.reset()
        while not environment.is_over():
            actions = list(state["legal_actions"])
            decisions += len(actions) > 1
            state, _ = environment.step(rng.choice(actions))
        return decisions

    return play


def hero_rush(pool: Pool, decks: list[Deck]) -> Player:
    rng, seeds = Random(1), count()

    def play() -> int:
        decisions = 0
        match = TABLE.start(pool, rng.choices(decks, k=2), {}, next(seeds), logged=False)
        while match.to_act is not None:
            moves = match.legal_moves()
            decisions += len(moves) > 1
            match.play(rng.choice(moves))
        return decisions

    return play


def champions(pool: Pool) -> Player:
    """Each starter alone against each scenario, in turn."""
    rules, rng, seeds = CHAMPIONS.table, Random(1), count()
    starters = sorted((ROOT / "fixtures" / CHAMPIONS.slug / "decks").glob("starter-*.json"))
    decks, scenarios = list(map(read_deck, starters)), rules.scenarios(pool)

    def play() -> int:
        decisions, seed = 0, next(seeds)
        settings = {"scenario": scenarios[seed % len(scenarios)].key}
        match = rules.start(pool, [decks[seed % len(decks)]], settings, seed, logged=False)
        while match.to_act is not None:
            moves = match.legal_moves()
            decisions += len(moves) > 1
            match.play(rng.choice(moves))
        return decisions

    for _ in decks:  # so that no round is charged with first meeting the cards
        play()
    return play


def without_effects(pool: Pool) -> Pool:
    """The same cards with their keywords alone."""

    def keywords(reading: Reading) -> Reading:
        return Reading(program={"keywords": (reading.program or {}).get("keywords", ())})

    return Pool(replace(card, reading=keywords(card.reading)) for card in pool)


def rates(players: list[Player]) -> list[float]:
    """The players take turns, so that a busy moment on the machine slows them all alike."""
    decisions, seconds = [0] * len(players), [0.0] * len(players)
    for _ in range(ROUNDS):
        for number, play in enumerate(players):
            start = time.process_time()
            while time.process_time() - start < SECONDS_A_ROUND:
                decisions[number] += play()
            seconds[number] += time.process_time() - start
    return [made / spent for made, spent in zip(decisions, seconds, strict=True)]


def run() -> Iterator[Figure]:
    pool, folder = real_pool("hero-rush"), shared("cases/hero-rush/decks")
    decks = [read_deck(path) for path in sorted(folder.glob("*.json"))]
    tournament = [read_deck(path) for path in sorted(folder.glob("jakarta-*.json"))]
    baseline, plain, contested, varied, cooperative = rates(
        [
            gin_rummy(),
            hero_rush(without_effects(pool), tournament),
            hero_rush(pool, tournament),
            hero_rush(pool, decks),
            champions(real_pool(CHAMPIONS.slug)),
        ]
    )
    manual = {key for deck in decks for key in deck.sections["main"] if pool[key].reading.manual}
    yield Figure("Cards in these decks that are not automated", len(manual), "cards", at_most=0)
    yield Figure("RLCard gin rummy", baseline, "decisions/s")
    for name, rate, target in (
        ("Hero Rush without card effects", plain, 4),
        ("Hero Rush, tournament decks, all effects", contested, 3),
        (f"Hero Rush, {len(decks)} published decks, all effects", varied, 3),
        ("Marvel Champions, starters against every scenario", cooperative, 0.5),
    ):
        yield Figure(name, rate, "decisions/s")
        yield Figure(f"{name}, against RLCard", rate / baseline, "times", at_least=target)
