"""The network's shape, and the pass through it that training and play share.

words -> card -> embedding          each card once; a pile is the sum of its cards
position -> trunk -> value          the log-odds that the seat wins
            trunk -> context
move + context -> judge -> score    the log-odds of choosing it among the candidates
"""

from collections.abc import Callable, Sequence
from itertools import chain
from struct import pack
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from rules.core.learning.features import Features

threadpool_limits(1, "blas")  # the matrices are small, and the lab has a process on every core

Array = NDArray[Any]
Weights = dict[str, Array]  # each layer's matrix, and under "NAME bias" its bias
Layer = Callable[[str, Array], Array]

EMBEDDING: Final = 20
# Each layer's input, or None where that depends on the game, and its width.
LAYERS: Final = {
    "card": (None, 64),
    "embedding": ("card", EMBEDDING),
    "position": (None, 192),
    "trunk": ("position", 128),
    "value": ("trunk", 1),
    "context": ("trunk", 112),
    "move": (None, 112),
    "judge": ("move", 64),
    "score": ("judge", 1),
    "habit": (None, 1),  # straight from a move to its score, and at first the coach's rating
}


class Table(NamedTuple):
    """Many `Features` of one kind, a row each."""

    numbers: Array
    sizes: Array  # of each row's piles
    cards: Array  # all the piles end to end, as rows of the embeddings

    @classmethod
    def of(cls, rows: Sequence[Features], row_of: Callable[[str], int]) -> "Table":
        piles = [pile for row in rows for pile in row.piles]
        shape = f"{len(rows[0].numbers)}f"  # packing is several times as fast as NumPy's own way
        numbers = b"".join([pack(shape, *row.numbers) for row in rows])
        return cls(
            np.frombuffer(numbers, np.float32).reshape(len(rows), -1),
            np.fromiter(map(len, piles), np.intp).reshape(len(rows), -1),
            np.fromiter(map(row_of, chain.from_iterable(piles)), np.intp),
        )

    def piles(self) -> Array:
        """For each of `cards`, the pile that it is in, counting through all rows."""
        return np.arange(self.sizes.size).repeat(self.sizes.ravel())

    def inputs(self, embeddings: Array) -> Array:
        sums = add_up(embeddings[self.cards], self.piles(), self.sizes.size)
        parts = (self.numbers, sums.reshape(len(self.numbers), -1))
        return np.concatenate(parts, axis=1, dtype=self.numbers.dtype)


def add_up(rows: Array, groups: Array, count: int) -> Array:
    """The sum of the rows in each of `count` groups."""
    width = rows.shape[1]
    cells = (groups * width)[:, None] + np.arange(width)
    return np.bincount(cells.ravel(), rows.ravel(), count * width).reshape(count, width)


def embed(layer: Layer, words: Array) -> Array:
    return layer("embedding", _relu(layer("card", words)))


def study(layer: Layer, positions: Array) -> Array:
    """Each position's trunk."""
    return _relu(layer("trunk", _relu(layer("position", positions))))


def assess(layer: Layer, positions: Array) -> tuple[Array, Array]:
    """Each position's trunk and value."""
    trunk = study(layer, positions)
    return trunk, layer("value", trunk)[:, 0]


def score(layer: Layer, trunk: Array, moves: Array, counts: Array | int) -> Array:
    """`counts` says how many of the moves belong to each position."""
    both = layer("move", moves) + layer("context", trunk).repeat(counts, axis=0)
    scores: Array = layer("score", _relu(layer("judge", _relu(both)))) + layer("habit", moves)
    return scores[:, 0]


def _relu(values: Array) -> Array:
    clipped: Array = np.maximum(values, 0, out=values)
    return clipped
