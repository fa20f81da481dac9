"""Where Forty-Five's cards lie in a mask: by printed suit until trump is named, then by rank."""

from functools import cache

import numpy as np

from bot.ai.masks import BIT, LANE, SLOTS, Array, lanes
from bot.games.cards import PACK, RANKS, SUITS, Card, Suit
from bot.games.fortyfive.ranking import ranking

PRINTED = {card: n // len(RANKS) * LANE + n % len(RANKS) for n, card in enumerate(PACK)}
WHOLE_PACK = int(BIT[list(PRINTED.values())].sum())


@cache
def ranked(trump: Suit, low_in_black: bool) -> dict[Card, int]:
    suits = ranking(trump, low_in_black).suits
    order = sorted(SUITS, key=lambda suit: suit != trump)
    return {
        card: lane * LANE + place
        for lane, suit in enumerate(order)
        for place, card in enumerate(suits[suit])
    }


@cache
def _moves(low_in_black: bool) -> tuple[Array, Array]:
    """For each trump, where each printed slot goes, and each printed suit's every holding."""
    slots = np.zeros((len(SUITS), SLOTS), np.int64)
    for number, trump in enumerate(SUITS):
        for card, slot in ranked(trump, low_in_black).items():
            slots[number, PRINTED[card]] = slot
    holdings = np.arange(1 << len(RANKS)) >> np.arange(len(RANKS))[:, None] & 1
    return slots, BIT[slots].reshape(len(SUITS), len(SUITS), LANE)[..., : len(RANKS)] @ holdings


def rank_slots(slots: Array, trumps: Array, low_in_black: bool) -> Array:
    moved: Array = _moves(low_in_black)[0][trumps, slots]
    return moved


def rank_masks(masks: Array, trumps: Array | int, low_in_black: bool) -> Array:
    moved = _moves(low_in_black)[1][trumps, np.arange(len(SUITS))[:, None], lanes(masks)]
    return np.asarray(moved.sum(axis=0))
