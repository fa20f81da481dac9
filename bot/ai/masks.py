"""Sets of cards as bits of an integer, so that numpy can play thousands of deals at once.

Each suit has a lane of 16 slots, best card first. Trumps, if there are any, take the first lane.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

LANE = 16
SLOTS = 4 * LANE
LONGEST_SUIT = 14  # Forty-Five's trumps, with the ace of hearts
FIRST_LANE = (1 << LONGEST_SUIT) - 1
SHIFTS = LANE * np.arange(4)[:, None]

_SLOT = np.arange(SLOTS)
# By slot: the card itself, its suit, and the better and worse cards of that suit.
BIT: Array = np.where(_SLOT % LANE < LONGEST_SUIT, 1 << _SLOT, 0)
SUIT: Array = FIRST_LANE << (_SLOT // LANE * LANE)
ABOVE: Array = SUIT & (BIT - 1)
BELOW: Array = SUIT & ~ABOVE & ~BIT

_HALF = LONGEST_SUIT // 2
_HALF_MASK = (1 << _HALF) - 1


def count(masks: Array) -> Array:
    counts: Array = np.bitwise_count(masks)
    return counts.view(np.int8)


def lanes(masks: Array) -> Array:
    """Four rows, one for each suit."""
    split: Array = (masks >> SHIFTS) & FIRST_LANE
    return split


def flags(masks: Array) -> Array:
    """A row of booleans for each mask."""
    octets = np.ascontiguousarray(masks, "<i8").view(np.uint8)
    return np.unpackbits(octets, bitorder="little").view(bool).reshape(-1, SLOTS)


def spread(masks: Array) -> tuple[Array, Array]:
    """Every card of every mask: which mask it is in, and its slot."""
    found = np.flatnonzero(flags(masks))
    return found // SLOTS, found % SLOTS


def pick(masks: Array, how_many: Array | int, rng: np.random.Generator) -> Array:
    """That many random cards of each mask, or all of them if it has too few."""
    held = flags(masks)
    # The slot in the low bits breaks ties.
    keys = rng.integers(1 << 24, size=held.shape, dtype=np.int32) << 6 | _SLOT.astype(np.int32)
    keys[~held] = np.iinfo(np.int32).max
    cut = np.sort(keys, axis=1)[np.arange(len(masks)), how_many]
    return np.packbits(keys < cut[:, None], bitorder="little").view("<i8")


def _squeezed() -> Array:
    live, held = np.divmod(np.arange(1 << 2 * _HALF), 1 << _HALF)
    places = np.zeros_like(live)
    for bit in range(_HALF):
        places |= (held >> bit & 1) << np.bitwise_count(live & ((1 << bit) - 1))
    return np.asarray(places)


_SQUEEZED = _squeezed()
# For one suit of a hand, the slots that are worse than all of it.
UNDER: Array = FIRST_LANE & -(1 << np.frexp(np.arange(1 << LONGEST_SUIT))[1].astype(np.int64))


def relative(held: Array, live: Array) -> Array:
    """One suit's cards ranked among the live ones: a king is first once the ace has gone."""
    high, low = live & _HALF_MASK, live >> _HALF
    top = _SQUEEZED[high << _HALF | held & _HALF_MASK]
    places: Array = top | _SQUEEZED[low << _HALF | held >> _HALF] << count(high)
    return places
