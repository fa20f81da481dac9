"""A view of Oh Hell as a batch of one deal."""

from functools import cache

import numpy as np

from bot.ai.masks import LANE
from bot.ai.ohhell.batch import OhHellBatch
from bot.ai.position import Position, from_dealer, in_play, own_hand
from bot.games import moves
from bot.games.cards import PACK, RANKS, SUITS, Card, Suit, rank_of, suit_of
from bot.games.ohhell.view import OhHellView
from bot.games.tricks import from_left_of


@cache
def ranked(trump: Suit | None) -> dict[Card, int]:
    order = sorted(SUITS, key=lambda suit: suit != trump)
    return {c: order.index(suit_of(c)) * LANE + len(RANKS) - 1 - rank_of(c) for c in PACK}


def position(view: OhHellView) -> Position:
    assert view.seat is not None
    slots = ranked(view.trump)
    turned = 1 << slots[view.turned] if view.turned else 0
    batch = OhHellBatch(view.options, own_hand(view, slots), view.size, bool(view.trump), turned)
    order = from_left_of(view.standing.dealer, view.players)
    hands_to_come = view.options.length(view.players).hands - view.standing.hands - 1
    batch.stand(np.array([[view.standing.scores[s]] for s in order]), np.array([hands_to_come]))
    if not view.playing and view.options.bidding == "at_once":
        batch.bid_first(from_dealer(view, view.seat))
        return Position(batch, moves.number_of)
    for seat in order:
        if seat == view.seat and not view.playing:
            return Position(batch, moves.number_of)
        batch.step(np.array([view.bids[seat]]))
    return in_play(batch, view, slots)
