"""Reading designers' cards, and playing the two games that are written in the effect language."""

import re
import time
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from benchmarks.harness import Figure, seconds_for, sized
from rules.core.game import Game
from rules.core.wording import EN
from rules.games import game_named
from tests.pools import practice_decks, practice_pool
from tests.rules.conformance import deal

CARDS = sized(5000, 50)
GAMES = sized(200)


def run() -> Iterator[Figure]:
    for game in map(game_named, ("supers", "realms")):
        yield Figure(f"{game.name.en}: read {CARDS:,} cards' text", _reading(game), "s")
        yield Figure(f"{game.name.en}: random play", _playing(game), "decisions/s")


def _reading(game: Game) -> float:
    """The practice cards' wordings over and over, with other numbers in them."""
    rng, cards = Random(0), []
    for card in islice(cycle(practice_pool(game.slug)), CARDS):
        text = re.sub(r"\d", lambda _: str(rng.randint(1, 9)), card.texts[EN].text)
        cards.append(replace(card, texts={EN: replace(card.texts[EN], text=text)}))
    return seconds_for(lambda: game.read(cards), time.process_time)


def _playing(game: Game) -> float:
    pool, decks = practice_pool(game.slug), practice_decks(game.slug)
    rng, decisions, start = Random(0), 0, time.process_time()
    for seed in range(GAMES):
        match = deal(game, pool, decks, seed, logged=False)
        while moves := match.legal_moves():
            decisions += len(moves) > 1
            match.play(rng.choice(moves))
    return decisions / (time.process_time() - start)
