"""A trained network in whole numbers, which gives the same answer on every processor.

Weights and activations are multiples of 1/ONE, held as integers in 64-bit floats. Their products
and sums stay far below 2**53, so BLAS adds them exactly, in whatever order it likes.
"""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import Any, Final

import numpy as np

from rules.core.cards import Pool
from rules.core.learning import layers
from rules.core.learning.features import Candidate, Encoder, Features
from rules.core.learning.layers import Array, Table, Weights

ONE: Final = 1024
LARGEST_INPUT: Final = 8  # a card may have any power, but training saw nothing like it
MOST_CARDS: Final = 4096  # whose embeddings are kept for one pool


def save(path: Path, weights: Weights, vocabulary: Sequence[str]) -> None:
    limit = np.iinfo(np.int16).max
    whole: dict[str, Any] = {
        name: np.rint(values * ONE).clip(-limit, limit).astype(np.int16)
        for name, values in weights.items()
    }
    with path.open("wb") as file:
        np.savez_compressed(file, vocabulary=np.array(vocabulary), **whole)


def word_counts(words: dict[str, float], columns: dict[str, int]) -> Array:
    """A card as the network's input. Words that training never met are passed over."""
    counts = np.zeros(len(columns))
    for word in words.keys() & columns.keys():
        counts[columns[word]] = words[word]
    return counts.clip(-LARGEST_INPUT, LARGEST_INPUT)


class Network:
    def __init__(self, path: Path, encoder: Encoder[Any]) -> None:
        self.encoder, self._lock = encoder, Lock()
        with np.load(path) as stored:
            self.columns = {str(word): n for n, word in enumerate(stored["vocabulary"])}
            self._layers = {
                name: (stored[name] / ONE, stored[f"{name} bias"].astype(float))
                for name in layers.LAYERS
            }

    def value(self, pool: Pool, position: Features) -> float:
        """The log-odds of winning."""
        return float(layers.assess(self.layer, self._inputs(pool, [position]))[1][0]) / ONE

    def scores(self, pool: Pool, position: Features, moves: Sequence[Candidate]) -> list[float]:
        trunk = layers.study(self.layer, self._inputs(pool, [position]))
        inputs = self._inputs(pool, [move.features for move in moves])
        scores: list[float] = (layers.score(self.layer, trunk, inputs, len(moves)) / ONE).tolist()
        return scores

    def layer(self, name: str, inputs: Array) -> Array:
        matrix, bias = self._layers[name]
        outputs: Array = inputs @ matrix
        outputs += bias
        return np.rint(outputs, out=outputs)

    def _inputs(self, pool: Pool, rows: Sequence[Features]) -> Array:
        cards = pool.derived(self._embeddings)
        with self._lock:  # a web worker's threads share the embeddings
            if len(cards) > MOST_CARDS:
                cards.clear()
            table, embeddings = Table.of(rows, cards.__getitem__), cards.rows
        numbers = np.minimum(np.maximum(table.numbers, -LARGEST_INPUT), LARGEST_INPUT) * ONE
        return Table(np.rint(numbers, dtype=float), table.sizes, table.cards).inputs(embeddings)

    def _embeddings(self, pool: Pool) -> "Embeddings":
        return Embeddings(self, pool)


class Embeddings(dict[str, int]):
    """Each key's row in `rows`, which is worked out when a game first needs it."""

    def __init__(self, network: Network, pool: Pool) -> None:
        self.network, self.pool = network, pool
        self.rows = np.zeros((0, layers.EMBEDDING))

    def __missing__(self, key: str) -> int:
        network, row = self.network, len(self)
        counts = word_counts(network.encoder.words(self.pool, key), network.columns)
        embedding = layers.embed(network.layer, np.rint(counts * ONE)[None])
        self.rows = np.concatenate((self.rows[:row], embedding))
        self[key] = row
        return row
