"""What both games' races have in common. Arrays are by side and deal."""

import numpy as np

from bot.ai.masks import Array


def shares(leads: Array) -> Array:
    """Each side's chance of winning, where a lead of 1 is worth odds of e to 1."""
    odds = np.exp(leads - leads.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))


def margins(points: Array) -> Array:
    """Each side's points over the average of the other sides."""
    return np.asarray(points - (points.sum(axis=0) - points) / (len(points) - 1))
