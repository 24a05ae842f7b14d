"""Steps down a gradient: Muon for the hidden layers, and Adam for the rest.

Muon evens out a step over all directions of a matrix, and so learns more from each game.
"""

from dataclasses import dataclass
from typing import Final

import numpy as np

from rules.core.learning.layers import Array, Weights

HIDDEN: Final = frozenset({"position", "trunk", "context", "move", "judge"})
MOMENTUM: Final = 0.9
MEMORY: Final = 0.995  # of the size of Adam's gradients
DECAY: Final = 0.03  # of weights, for each unit of the learning rate
AVERAGING: Final = 0.997
NEWTON_SCHULZ: Final = (3.4445, -4.7750, 2.0315)


@dataclass
class Optimizer:
    weights: Weights
    average: Weights  # of recent weights, which plays better than the latest do
    momentum: Weights
    squares: Weights
    steps: int = 0

    @classmethod
    def starting_from(cls, weights: Weights) -> "Optimizer":
        def scaled(factor: int) -> Weights:
            return {name: values * factor for name, values in weights.items()}

        return cls(weights, scaled(1), scaled(0), scaled(0))

    def step(self, gradients: Weights, rate: float) -> None:
        self.steps += 1
        recency = max(1 - AVERAGING, 4 / (self.steps + 3))
        for name, gradient in gradients.items():
            weights, momentum = self.weights[name], self.momentum[name]
            momentum += (1 - MOMENTUM) * (gradient - momentum)
            if name in HIDDEN:
                direction = 0.2 * max(weights.shape) ** 0.5 * _orthogonal(momentum)
            else:
                squares = self.squares[name]
                squares += (1 - MEMORY) * (gradient**2 - squares)
                direction = momentum / (np.sqrt(squares / (1 - MEMORY**self.steps)) + 1e-7)
            weights -= rate * (direction + DECAY * weights)
            self.average[name] += recency * (weights - self.average[name])


def _orthogonal(matrix: Array) -> Array:
    """Roughly the same directions, all with a length of 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    a, b, c = NEWTON_SCHULZ
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = a * matrix + (b * square + c * square @ square) @ matrix
    return matrix
