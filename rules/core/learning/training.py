"""Training by self-play: play a batch of games, learn from it, and again."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from itertools import chain, pairwise
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, Final, NamedTuple
from zipfile import BadZipFile

import numpy as np

from rules.core.cards import Pool
from rules.core.decks import Deck
from rules.core.game import Game
from rules.core.learning import arena, layers, network
from rules.core.learning.dealing import Dealer
from rules.core.learning.features import Encoder
from rules.core.learning.gradients import Tape, gradients
from rules.core.learning.layers import Array, Weights
from rules.core.learning.lessons import Lessons
from rules.core.learning.optimizer import Optimizer
from rules.core.learning.words import STAT
from rules.core.wording import Refusal, same

BATCH: Final = 40  # games
GROUP: Final = 20  # that one worker plays in step
REUSE: Final = 3  # each batch is learned from when it is played, and again after the next two
STEPS: Final = 8  # changes to the weights, each time that a batch is learned from
# The share of a run with head starts. By its end, the games must be like real ones.
AIDED: Final = 0.85
# A word on fewer cards would only name them. Words and whole texts are also hidden at random, so
# that the network can play a card of which it understands little.
FEWEST_CARDS: Final = 3
HIDDEN_WORDS: Final = 0.1
HIDDEN_TEXTS: Final = 0.06
PARTS: Final = ("weights", "average", "momentum", "squares")


class _Batch(NamedTuple):
    groups: list[Future[Lessons]]
    words: Array  # the cards as its games saw them
    rng: np.random.Generator
    stop: int  # how many games there will have been


class Trainer:
    def __init__(self, game: Game, pool: Pool, decks: Sequence[Deck], seed: int) -> None:
        self.encoder: Encoder[Any] = game.part("bots", "ENCODER")
        self.dealer, self.seed, self.games = Dealer(game, pool, decks, seed), seed, 0
        found = Counter(word for card in pool for word in self.encoder.words(pool, card.code))
        self.vocabulary = sorted(
            word for word, cards in found.items() if cards >= FEWEST_CARDS or word.startswith(STAT)
        )
        self.optimizer = Optimizer.starting_from(self._first_weights())

    def train(self, games: int, workers: int = 1) -> Iterator[dict[str, float]]:
        """Plays on until there have been this many games, and reports on each batch.

        Each batch is played while the one before it is learned from, on any number of workers.
        """
        pool, words = self.dealer.pool, self.card_words()
        recent: deque[tuple[Lessons, Array]] = deque(maxlen=REUSE)
        given = (self.dealer.game, pool.cards, pool.tables, self.dealer.decks, self.seed)
        with ProcessPoolExecutor(workers, initializer=arena.open_here, initargs=given) as players:
            batches = (
                self._begin(players, words, start, games)
                for start in range(self.games, games, BATCH)
            )
            for batch, _ in pairwise(chain(batches, [None])):
                assert batch is not None
                recent.append((Lessons.joined([g.result() for g in batch.groups]), batch.words))
                figures = list(self._learn(recent, self.games / games, batch.rng))
                self.games = batch.stop
                yield {name: mean(each[name] for each in figures) for name in figures[0]}

    def card_words(self) -> Array:
        """A row for each of the encoder's keys."""
        pool, columns = self.dealer.pool, {word: n for n, word in enumerate(self.vocabulary)}
        keys = self.encoder.keys(pool)
        counts = [network.word_counts(self.encoder.words(pool, key), columns) for key in keys]
        return np.array(counts, np.float32)

    def save_weights(self, path: Path) -> None:
        network.save(path, self.optimizer.average, self.vocabulary)

    def save_checkpoint(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            f"{part}/{name}": values
            for part in PARTS
            for name, values in getattr(self.optimizer, part).items()
        }
        unfinished = path.with_name(f"{path.name}.part.npz")
        counts = (self.games, self.optimizer.steps)
        np.savez(unfinished, vocabulary=self.vocabulary, counts=counts, **arrays)
        unfinished.replace(path)

    def resume(self, checkpoint: Path) -> None:
        try:
            with np.load(checkpoint) as stored:
                found = dict(stored)
        except (ValueError, EOFError, BadZipFile):
            found = {}
        shapes = {name: self.optimizer.weights[name].shape for name in ("position", "move")}
        if any(np.shape(found.get(f"weights/{name}", ())) != shapes[name] for name in shapes):
            raise Refusal(same(f"{checkpoint} is not a checkpoint of this game's training."))
        self.vocabulary = found["vocabulary"].tolist()
        self.games, self.optimizer.steps = found["counts"].tolist()
        for part in PARTS:
            arrays = getattr(self.optimizer, part)
            arrays.update({name: found[f"{part}/{name}"] for name in arrays})

    def _begin(self, players: Executor, words: Array, start: int, games: int) -> _Batch:
        stop, aid = min(start + BATCH, games), max(1 - (start / games / AIDED) ** 2, 0)
        rng = np.random.default_rng([self.seed, start])
        words = self._with_gaps(words, rng)
        weights = {name: values.copy() for name, values in self.optimizer.weights.items()}
        embeddings = layers.embed(Tape(weights).layer, words)
        shares = (range(first, min(first + GROUP, stop)) for first in range(start, stop, GROUP))
        groups = [players.submit(arena.play, weights, embeddings, share, aid) for share in shares]
        return _Batch(groups, words, rng, stop)

    def _learn(
        self, batches: Iterable[tuple[Lessons, Array]], progress: float, rng: np.random.Generator
    ) -> Iterator[dict[str, float]]:
        recipe = self.encoder.recipe
        rate, curiosity = (a + (b - a) * progress for a, b in (recipe.rates, recipe.curiosity))
        parts = [
            (lessons, words, rows)
            for lessons, words in batches
            for rows in np.array_split(rng.permutation(len(lessons.counts)), STEPS)
            if lessons.counts[rows].any()
        ]
        for number in rng.permutation(len(parts)):
            lessons, words, rows = parts[number]
            weights = self.optimizer.weights
            some, cards = lessons.some(rows).renumbered()
            slopes, figures = gradients(weights, words[cards], some, curiosity)
            self.optimizer.step(slopes, rate)
            yield figures

    def _with_gaps(self, words: Array, rng: np.random.Generator) -> Array:
        is_stat = np.array([word.startswith(STAT) for word in self.vocabulary])
        kept = rng.random(words.shape, np.float32) > HIDDEN_WORDS
        kept &= rng.random((len(words), 1)) > HIDDEN_TEXTS
        gappy: Array = words * np.where(is_stat, 1, kept / (1 - HIDDEN_WORDS)).astype(np.float32)
        return gappy

    def _first_weights(self) -> Weights:
        """Small random ones, with which the network plays much as the coach does."""
        match, rng = self.dealer.deal(Random(self.seed)), np.random.default_rng(self.seed)
        position, move = (
            len(features.numbers) + layers.EMBEDDING * len(features.piles)
            for features in (
                self.encoder.position(match, 0),
                self.encoder.candidates(match)[0].features,
            )
        )
        given = {"card": len(self.vocabulary), "position": position, "move": move, "habit": move}
        gains = {"embedding": 0.3, "value": 0.1, "score": 0.2, "habit": 0}
        weights: Weights = {}
        for name, (source, width) in layers.LAYERS.items():
            inputs = layers.LAYERS[source][1] if source else given[name]
            spread = gains.get(name, 1) * (2 / inputs) ** 0.5
            weights[name] = rng.normal(0, spread, (inputs, width)).astype(np.float32)
            weights[f"{name} bias"] = np.zeros(width, np.float32)
        weights["habit"][0] = self.encoder.recipe.trust_in_coach
        return weights
