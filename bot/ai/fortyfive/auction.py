"""Forty-Five's auction, in every deal of a batch. An action is a place in `CALLS`."""

import numpy as np

from bot.ai.masks import Array
from bot.games.fortyfive.auction import BIDS, CALLS, TOP_BID
from bot.games.fortyfive.options import FortyFiveOptions

PASS, HOLD = CALLS.index("pass"), CALLS.index("hold")
NOBODY = -1
PRICES = np.array([0, 0, *BIDS])


def price(calls: Array, high_bid: Array) -> Array:
    return np.where(calls == HOLD, high_bid, PRICES[calls])


def allowed(
    options: FortyFiveOptions, dealing: Array, high_bid: Array, held: Array, score: Array
) -> Array:
    """By deal and call."""
    calls = np.arange(len(CALLS))[:, None]
    prices = price(calls, high_bid)
    may = (prices > high_bid) & (prices >= options.min_bid) & ~(dealing & held)
    may[HOLD] = options.hold & dealing & (high_bid > 0)
    if options.twenty_at_100:
        may &= (score < 100) | (prices >= 20)
    may[PASS] = ~(dealing & (high_bid == 0) & (options.all_pass == "bagged"))
    return np.asarray(may.T)


def next_turn(
    options: FortyFiveOptions, dealer: int, seat: Array, calls: Array, high: tuple[Array, ...]
) -> Array:
    """Who calls next, or NOBODY. `high` is the bidder, the bid and any hold, before the call."""
    bidder, bid, held = high
    top = price(calls, bid) == TOP_BID
    after_hold = np.where(top, NOBODY, bidder)
    over = (seat == dealer) | (calls == PASS) & held | top & (not options.hold)
    onward = np.where(over, NOBODY, np.where(top | held, dealer, seat + 1))
    return np.where(calls == HOLD, after_hold, onward)
