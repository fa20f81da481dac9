"""The small network that weighs a position and each move that it allows."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from bot.ai.computer import EDITION
from bot.ai.masks import Array

Weights = dict[str, Array]
Networks = dict[str, Weights]  # one for each kind of decision

READER = "reader"  # the network that says how well a hand fits what a seat has done
# The columns of `Judgement.moves`, all in log odds.
LIKING, MADE, TRICK = range(3)

# Matrices this small go slower on several threads, and numpy would spin on every core.
threadpool_limits(1, "blas")


class Question(NamedTuple):
    """Positions and their moves. A feature is a row, and each position's moves are together."""

    positions: Array
    moves: Array
    owner: Array  # the position of each move

    @property
    def starts(self) -> Array:
        """Each position's first move."""
        return np.searchsorted(self.owner, np.arange(self.positions.shape[1]))

    def only(self, kept: Array) -> "Question":
        """The positions that are marked True."""
        moves = kept[self.owner]
        owner = (kept.cumsum() - 1)[self.owner[moves]]
        return Question(self.positions.compress(kept, 1), self.moves.compress(moves, 1), owner)

    @staticmethod
    def joined(questions: Sequence["Question"]) -> "Question":
        positions, moves, owners = zip(*questions, strict=True)
        firsts = np.cumsum([0, *(each.shape[1] for each in positions[:-1])])
        owner = np.concatenate([each + first for each, first in zip(owners, firsts, strict=True)])
        return Question(np.hstack(positions), np.hstack(moves), owner)


class Judgement(NamedTuple):
    values: Array  # by position
    moves: Array


def judge(weights: Weights, question: Question) -> Judgement:
    def layer(name: str, inputs: Array) -> Array:
        outputs: Array = inputs @ weights[name]
        outputs += weights[f"{name}_bias"]
        return outputs

    def standard(name: str, features: Array) -> Array:
        # New features go last, so that an earlier edition reads only those that it knows.
        mean = weights[f"{name}_mean"]
        scaled: Array = features[: len(mean)] - mean
        scaled *= weights[f"{name}_scale"]
        return scaled.T

    position, move = standard("position", question.positions), standard("move", question.moves)
    first = _rectify(layer("first", position))
    second = _rectify(layer("second", first))
    joined = layer("move", move)
    joined *= (1 + layer("gate", second)).take(question.owner, axis=0)
    joined += layer("context", second).take(question.owner, axis=0)
    last = _rectify(layer("last", _rectify(joined)))
    return Judgement(layer("value", second)[:, 0], layer("verdict", last))


def _rectify(units: Array) -> Array:
    np.maximum(units, 0, out=units)
    return units


def chance(log_odds: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(0.5 * log_odds)
    return chances


def best_of_each(scores: Array, owner: Array, starts: Array) -> Array:
    """The index of each position's highest score."""
    tops = np.flatnonzero(scores == np.maximum.reduceat(scores, starts)[owner])
    firsts: Array = tops[np.searchsorted(tops, starts)]
    return firsts


def save(networks: Networks, path: Path) -> None:
    arrays: dict[str, Any] = {
        f"{kind}.{name}": array.astype(np.float16)
        for kind, weights in networks.items()
        for name, array in weights.items()
    }
    # Written aside and moved, so that a stopped run leaves the last good file.
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **arrays)
    draft.replace(path)


def load(path: Path) -> Networks:
    networks: Networks = {}
    with np.load(path, allow_pickle=False) as stored:
        for key in stored.files:
            kind, name = key.split(".")
            networks.setdefault(kind, {})[name] = stored[key].astype(np.float32)
    return networks


def shipped_file(game: str, edition: int = EDITION) -> Path:
    return Path(__file__).parent / game / f"edition{edition}.npz"


@cache
def shipped(game: str, edition: int = EDITION) -> Networks:
    """A game's trained networks, read when first needed."""
    return load(shipped_file(game, edition))
