"""One network as it learns: its first weights, its gradients, and the optimiser.

Hidden layers move by Muon (momentum, made orthogonal), and all else by Adam.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.ai.masks import Array
from bot.ai.network import TRICK, Judgement, Question, Weights

MOMENTUM, MEMORY = 0.9, 0.995
HIDDEN = ("first", "second", "context", "move", "last")
HIDDEN_PACE, DECAY = 0.4, 0.05


class Widths(NamedTuple):
    first: int
    second: int
    joined: int
    last: int


def first_weights(widths: Widths, seen: Sequence[Question], rng: np.random.Generator) -> Weights:
    """Random layers, with inputs scaled to suit the questions seen."""
    weights: Weights = {}
    for name, tables in (
        ("position", [question.positions for question in seen]),
        ("move", [question.moves for question in seen]),
    ):
        features = np.concatenate(tables, axis=1)
        weights[f"{name}_mean"] = features.mean(axis=1, keepdims=True)
        weights[f"{name}_scale"] = 1 / features.std(axis=1, keepdims=True).clip(0.5)
    layers = {
        "first": (len(seen[0].positions), widths.first, 1.4),
        "second": (widths.first, widths.second, 1.4),
        "value": (widths.second, 1, 0.1),
        "context": (widths.second, widths.joined, 1.0),
        "move": (len(seen[0].moves), widths.joined, 1.0),
        "last": (widths.joined, widths.last, 1.4),
        "verdict": (widths.last, TRICK + 1, 0.1),
    }
    for name, (inputs, outputs, gain) in layers.items():
        weights[name] = rng.normal(0, gain / inputs**0.5, (inputs, outputs)).astype(np.float32)
        weights[f"{name}_bias"] = np.zeros(outputs, np.float32)
    return weights


def log_shares(scores: Array, owner: Array, starts: Array) -> Array:
    """The log of a softmax over each position's moves."""
    scores = scores - np.maximum.reduceat(scores, starts)[owner]
    return np.asarray(scores - np.log(np.add.reduceat(np.exp(scores), starts))[owner])


def _sum_by_position(rows: Array, starts: Array) -> Array:
    # Several times faster than np.add.reduceat over rows.
    counts = np.diff(starts, append=len(rows))
    total: Array = rows.take(starts, axis=0)
    for extra in range(1, counts.max()):
        longer = np.flatnonzero(counts > extra)
        total[longer] += rows.take(starts[longer] + extra, axis=0)
    return total


def _orthogonal(matrix: Array) -> Array:
    """The matrix with its singular values brought near 1, by Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return np.asarray(matrix)


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        learnt = [name for name in weights if not name.endswith(("_mean", "_scale"))]
        self.gradient, self._drift, self._power = (
            {name: np.zeros_like(weights[name]) for name in learnt} for _ in range(3)
        )
        self.positions = 0  # behind the gradient so far
        self._steps = 0

    def blame(self, judgement: Judgement, starts: Array, values: Array, moves: Array) -> None:
        """Add to the gradient, given the loss's slope at each of the judgement's outputs."""
        position, first, second, move, joined, last = judgement.layers

        def through(name: str, inputs: Array, slope: Array) -> None:
            self.gradient[name] += inputs.T @ slope
            self.gradient[f"{name}_bias"] += np.ones(len(slope), slope.dtype) @ slope

        def back(name: str, inputs: Array, slope: Array) -> Array:
            through(name, inputs, slope)
            earlier: Array = slope @ self.weights[name].T
            earlier *= inputs > 0
            return earlier

        at_joined = back("last", joined, back("verdict", last, moves))
        through("move", move, at_joined)
        at_second = back("context", second, _sum_by_position(at_joined, starts))
        at_second += back("value", second, values[:, None])
        through("first", position, back("second", first, at_second))
        self.positions += len(starts)

    def step(self, rate: float) -> None:
        self._steps += 1
        warm = (1 - MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for name, gradient in self.gradient.items():
            weights, drift, power = self.weights[name], self._drift[name], self._power[name]
            gradient /= self.positions
            drift += (1 - MOMENTUM) * (gradient - drift)
            if name in HIDDEN:
                weights *= 1 - rate * DECAY
                weights -= rate * HIDDEN_PACE * max(weights.shape) ** 0.5 * _orthogonal(drift)
            else:
                power += (1 - MEMORY) * (gradient**2 + 1e-16 - power)
                weights -= rate * warm * drift / np.sqrt(power)
            gradient.fill(0)
        self.positions = 0
