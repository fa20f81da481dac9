"""The race to the target: how a hand's points change each side's chance of the game."""

import numpy as np

from bot.ai.masks import Array
from bot.ai.race import margins, shares

PACE = 12  # points that a side gains in a hand, roughly
SWING = 14  # a lead of this much, with one hand to go, is worth odds of e to 1
GAME = 150  # what winning is worth, in points
THRIFT = 0.12  # points count a little in themselves, so that a decided game is still played well


def _spread(scores: Array, target: int) -> Array:
    short = (target - scores).clip(0)
    hands = 0.5 + (short.min(axis=0) + short.mean(axis=0)) / (2 * PACE)
    return np.asarray(SWING * np.sqrt(hands))


def chances(scores: Array, target: int) -> Array:
    """By side, treating the rest of the game as a random walk."""
    return shares(scores / _spread(scores, target))


def winners(scores: Array, makers: Array, target: int) -> Array:
    """Marks a side that has won. `makers` marks one that has just made its bid."""
    out, leading = makers & (scores >= target), scores == scores.max(axis=0)
    return np.where(out.any(axis=0), out, leading & (scores >= target) & (leading.sum(0) == 1))


def progress(before: Array, points: Array, makers: Array, target: int) -> Array:
    """What a hand was worth to each side."""
    after, hopes = before + points, chances(before, target)
    won = winners(after, makers, target)
    gain = np.where(won.any(axis=0), won, chances(after, target)) - hopes
    # Dividing by what was at stake gives every score the same weight in training.
    stake = THRIFT + 0.1 + GAME * hopes * (1 - hopes) / _spread(before, target)
    return np.asarray((GAME * gain + THRIFT * margins(points)) / (18 * stake))
