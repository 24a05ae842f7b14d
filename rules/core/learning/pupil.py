"""The network as it stands in training, in floating point."""

from collections.abc import Sequence

from rules.core.cards import Pool
from rules.core.learning.features import Features
from rules.core.learning.gradients import Tape
from rules.core.learning.layers import Array, Table, Weights
from rules.core.learning.network import Network


class Pupil(Network):
    def __init__(self, weights: Weights, embeddings: Array, rows: dict[str, int]) -> None:
        """`rows` says where each key's embedding is."""
        self.tape, self.embeddings, self.rows = Tape(weights), embeddings, rows

    def layer(self, name: str, inputs: Array) -> Array:
        return self.tape.layer(name, inputs)

    def inputs(self, pool: Pool, rows: Sequence[Features]) -> Array:
        return Table.of(rows, self.rows.__getitem__).inputs(self.embeddings)
