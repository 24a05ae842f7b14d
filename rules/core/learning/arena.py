"""A process that plays the games of a training run."""

import gc
from collections.abc import Sequence
from random import Random

import numpy as np

from rules.core.cards import Card, Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.learning import selfplay
from rules.core.learning.dealing import Dealer
from rules.core.learning.gradients import Tape
from rules.core.learning.layers import Array, Weights
from rules.core.learning.lessons import Lessons

_dealer: Dealer  # set once in each process


def open_here(
    game: Game, cards: Sequence[Card], tables: dict[str, object], decks: Sequence[Deck], seed: int
) -> None:
    global _dealer
    _dealer = Dealer(game, Pool(cards, tables=tables), decks, seed)
    gc.freeze()


def play(weights: Weights, embeddings: Array, games: range, aid: float) -> Lessons:
    dice, encoder = Random(f"{_dealer.seed}/{games.start}"), _dealer.game.part("bots", "ENCODER")
    rows = {key: row for row, key in enumerate(encoder.keys(_dealer.pool))}
    matches = [encoder.with_head_start(_dealer.deal(dice), aid, dice) for _ in games]
    rng = np.random.default_rng(dice.getrandbits(63))
    layer = Tape(weights).layer
    return selfplay.play(matches, encoder, layer, embeddings, rows.__getitem__, rng)
