"""What self-play hands to learning."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rules.core.learning.layers import Array, Table


class Lessons(NamedTuple):
    """One row for each position that a seat valued. Where it only watched, it has no moves."""

    positions: Table
    moves: Table
    counts: Array  # of each position's moves
    chosen: Array  # which of them was played
    log_chance: Array  # of playing it
    advantage: Array  # how much better it turned out than was expected, in standard deviations
    target: Array  # the chance of winning, with hindsight

    @classmethod
    def joined(cls, parts: Sequence["Lessons"]) -> "Lessons":
        positions, moves, *columns = zip(*parts, strict=True)
        return cls(_joined(positions), _joined(moves), *map(np.concatenate, columns))

    def some(self, rows: Array) -> "Lessons":
        positions, moves, *columns = self
        return Lessons(
            _rows_of(positions, rows),
            _rows_of(moves, _spans(self.counts, rows)),
            *(column[rows] for column in columns),
        )

    def renumbered(self) -> tuple["Lessons", Array]:
        """With a row of the embeddings only for each card that they name, and those cards."""
        both = np.concatenate((self.positions.cards, self.moves.cards))
        cards, rows = np.unique(both, return_inverse=True)
        first, second = np.split(rows, [len(self.positions.cards)])
        positions, moves = self.positions._replace(cards=first), self.moves._replace(cards=second)
        return self._replace(positions=positions, moves=moves), cards


def _joined(tables: Sequence[Table]) -> Table:
    return Table(*map(np.concatenate, zip(*tables, strict=True)))


def _rows_of(table: Table, rows: Array) -> Table:
    cards = table.cards[_spans(table.sizes.sum(axis=1), rows)]
    return Table(table.numbers[rows], table.sizes[rows], cards)


def _spans(lengths: Array, wanted: Array) -> Array:
    """Of runs that lie end to end, the indexes of all that is in the wanted ones."""
    taken = lengths[wanted]
    indexes: Array = (lengths.cumsum()[wanted] - taken.cumsum()).repeat(taken)
    return indexes + np.arange(len(indexes))
