"""How a hand's points change each seat's chance of the game. Points are counted in stakes."""

import numpy as np

from bot.ai.masks import Array
from bot.ai.race import margins, shares

LONG_GAME = 18  # hands to come, where none are given
SWING = 0.37  # a lead of this much, with one hand to go, is worth odds of e to 1
THRIFT = 0.03  # points count a little in themselves, so that a decided game is still played well


def _spread(hands: Array) -> Array:
    return np.asarray(SWING * np.sqrt(hands + 0.15))


def chances(scores: Array, hands: Array) -> Array:
    """By seat, with that many hands still to be scored."""
    return shares(scores / _spread(hands))


def rivalry(hopes: Array) -> Array:
    """How much more than an even share each seat's points matter to the first seat."""
    mine, even = hopes[0], 1 / (len(hopes) - 1)
    extra: Array = (mine * hopes + THRIFT * even) / (mine * (1 - mine) + THRIFT) - even
    extra[0] = 0
    return extra


def progress(before: Array, points: Array, hands_to_come: Array) -> Array:
    """What a hand was worth to each seat. Early in a level game, it is twice the margin."""
    hopes = chances(before, hands_to_come + 1)
    gain = (chances(before + points, hands_to_come) - hopes) * _spread(hands_to_come + 1)
    # Dividing by what was at stake gives every standing the same weight in training.
    return np.asarray(2 * (gain + THRIFT * margins(points)) / (hopes * (1 - hopes) + THRIFT))
