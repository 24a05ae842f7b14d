"""The loss of proximal policy optimisation (PPO), and its gradient for every weight."""

from typing import Final

import numpy as np

from rules.core.learning import layers
from rules.core.learning.layers import EMBEDDING, Array, Table, Weights
from rules.core.learning.lessons import Lessons
from rules.core.learning.selfplay import log_softmax, sigmoid

CLIP: Final = 0.2  # how far one batch of games may change the chance of a move
VALUE_WEIGHT: Final = 2.0
# Where moves do equally well, curiosity leans to the coach's, or the bot would make idle ones.
TIE_BREAK: Final = 1.5


class Tape:
    """A pass through the network in floating point, which can then be retraced."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.inputs: Weights = {}
        self.gradients: Weights = {}

    def layer(self, name: str, inputs: Array) -> Array:
        self.inputs[name] = inputs
        outputs: Array = inputs @ self.weights[name]
        outputs += self.weights[f"{name} bias"]
        return outputs

    def note(self, name: str, slope: Array) -> None:
        """A layer's gradients, from the slope of the loss at its output."""
        self.gradients[name] = self.inputs[name].T @ slope
        self.gradients[f"{name} bias"] = slope.sum(axis=0)

    def back(self, name: str, slope: Array) -> Array:
        """The same, and the slope before the rectifier that feeds the layer."""
        self.note(name, slope)
        earlier: Array = slope @ self.weights[name].T
        earlier *= self.inputs[name] > 0
        return earlier

    def back_to_cards(self, table: Table, **slopes: Array) -> Array:
        """The same for the layers that read a table, and the slope at each card's embedding."""
        numbers, cards = table.numbers.shape[1], len(self.inputs["card"])
        for name, slope in slopes.items():
            self.note(name, slope)
        matrix = np.hstack([self.weights[name][numbers:] for name in slopes])
        at_piles = (np.hstack(list(slopes.values())) @ matrix.T).reshape(-1, EMBEDDING)
        return layers.add_up(at_piles[table.piles()], table.cards, cards).astype(matrix.dtype)


def gradients(
    weights: Weights, words: Array, lessons: Lessons, curiosity: float
) -> tuple[Weights, dict[str, float]]:
    """The gradients, and the figures that show how training goes.

    `curiosity` is the reward for keeping several moves in play: the weight of the entropy.
    """
    tape, counts, rows = Tape(weights), lessons.counts, len(lessons.counts)
    embeddings = layers.embed(tape.layer, words)
    trunk, value = layers.assess(tape.layer, lessons.positions.inputs(embeddings))
    scores = layers.score(tape.layer, trunk, lessons.moves.inputs(embeddings), counts)
    at_scores, figures = _policy_slope(scores, lessons, curiosity)
    error = sigmoid(value) - lessons.target
    surprise = np.logaddexp(0, value) - lessons.target * value
    figures["loss"] = (figures["loss"] + VALUE_WEIGHT * float(surprise.sum())) / rows
    figures["value error"] = float(np.sqrt(np.mean(error**2)))

    at_scores = at_scores[:, None] / rows
    at_move = tape.back("judge", tape.back("score", at_scores))
    at_context = np.zeros((rows, at_move.shape[1]), at_move.dtype)
    at_context[counts > 0] = np.add.reduceat(at_move, (counts.cumsum() - counts)[counts > 0])
    at_trunk = tape.back("context", at_context)
    at_trunk += tape.back("value", VALUE_WEIGHT / rows * error[:, None])
    at_cards = tape.back_to_cards(lessons.positions, position=tape.back("trunk", at_trunk))
    at_cards += tape.back_to_cards(lessons.moves, move=at_move, habit=at_scores)
    tape.note("card", tape.back("embedding", at_cards))
    return tape.gradients, figures


def _policy_slope(
    scores: Array, lessons: Lessons, curiosity: float
) -> tuple[Array, dict[str, float]]:
    acted = lessons.counts > 0
    counts, advantage = lessons.counts[acted], lessons.advantage[acted]
    starts = counts.cumsum() - counts
    played = starts + lessons.chosen[acted]
    logs = log_softmax(scores, counts)
    chances, shift = np.exp(logs), logs[played] - lessons.log_chance[acted]
    excess = logs - TIE_BREAK * lessons.moves.numbers[:, 0]
    ratio, variety = np.exp(shift), -np.add.reduceat(chances * excess, starts)
    gain, capped = ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage
    push = gain * (gain <= capped)
    slope = chances * (push.repeat(counts) + curiosity * (excess + variety.repeat(counts)))
    slope[played] -= push
    return slope, {
        "loss": -float(np.minimum(gain, capped).sum() + curiosity * variety.sum()),
        "entropy": -float((chances * logs).sum()) / len(counts),
        "drift": float(np.mean(ratio - 1 - shift)),
    }
