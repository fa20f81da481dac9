"""Rough reckonings that Oh Hell's networks would be slow to work out for themselves."""

from functools import cache

import numpy as np

from bot.ai.features import Feature, Outlook
from bot.ai.masks import ABOVE, BELOW, BIT, LONGEST_SUIT, SUIT, Array, count, relative

DOUBT = np.float32(0.7)  # how far an unlikely card is discounted


@cache
def _holdings() -> Array:
    """For each holding in a suit, by rank among the live cards, with a bit to mark their end."""
    holdings = np.arange(1 << LONGEST_SUIT)
    live = np.frexp(holdings)[1] - 1
    columns = []
    for from_top in True, False:
        mine, theirs, unbroken, soft, spare, lead = np.zeros((6, len(holdings)), np.float32)
        for step in range(LONGEST_SUIT - 1):
            place = step if from_top else (live - 1 - step).clip(0)
            held = (step < live) & (holdings >> place & 1 == 1)
            unbroken += held & (theirs == 0)
            soft += held * 0.6 ** (theirs / (1 + mine / 2))
            mine, theirs = mine + held, theirs + (~held & (step < live))
            lead = np.maximum(lead, mine - theirs)
            spare = np.maximum(spare, mine - theirs / 3)
        columns += [unbroken, soft, lead, spare]
    return np.array(columns, np.float32)


def suit_strength(held: Array, out: Array) -> Array:
    """Four counts of a suit's winners, from sure to hopeful, then four of its losers."""
    live = held | out
    holding = relative(held, live) | 1 << count(live).astype(np.int64)
    return np.asarray(_holdings().take(holding, axis=1))


def trick_odds(
    outlook: Outlook, owner: Array, slots: Array, unlikely: Array, keen: Array, ducking: Array
) -> list[Feature]:
    """For each card, the chances that those still to play can, or must, take the trick."""
    batch, later = outlook.batch, outlook.later
    possible = (outlook.unseen & ~outlook.around(batch.lacks))[1:]
    doubted = possible & unlikely[1:]

    def weight(cards: Array, seats: slice, of: Array | slice) -> Array:
        some, dubious = possible[seats][:, of] & cards, doubted[seats][:, of] & cards
        return np.asarray(count(some) - DOUBT * count(dubious))

    everyone, to_play = slice(None), slice(0, later.stop - 1)
    density = (batch.left / weight(np.array(-1), everyone, everyone).clip(1)).clip(max=0.95)
    missing = np.log1p(-density)[to_play]
    no_trump = np.exp(missing * weight(np.array(batch.trumps), to_play, everyone))[:, owner]
    missing = missing[:, owner]

    def none_of(cards: Array) -> Array:
        return np.asarray(np.exp(missing * weight(cards, to_play, owner)))

    led, beating = SUIT[slots], batch.beating(slots)
    wins = BIT[slots] & outlook.beating[owner] != 0
    if batch.place:
        led, beating = outlook.led[owner], np.where(wins, beating, outlook.beating[owner])
    no_better, no_worse = none_of(led & beating), none_of(led & ~beating)
    void = no_better * no_worse
    ruffs = void * (1 - no_trump) * (led & batch.trumps == 0)
    can, must = 1 - no_better + ruffs, (1 - no_better) * no_worse
    eager = np.where(ducking[later], 0, np.where(keen[later], 0.85, 0.5)).astype(np.float32)
    takes = must + eager[:, owner] * (can - must)
    stands = (1 - takes).prod(axis=0)
    above, below = (weight(cards[slots], everyone, owner) for cards in (ABOVE, BELOW))
    return [
        *(wins * stands, ~wins * stands, wins * (1 - can).prod(axis=0), (1 - must).prod(axis=0)),
        *((takes * seats[later][:, owner]).sum(axis=0) for seats in (keen, ducking)),
        *(ruffs.sum(axis=0), void.sum(axis=0)),
        *(cards[seat].clip(max=4) for cards in (above, below) for seat in (0, 1, -1)),
    ]
