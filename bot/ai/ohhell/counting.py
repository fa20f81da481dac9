"""What an attentive player of Oh Hell keeps count of."""

from bot.games.cards import PACK, RANKS, SUITS, Card, rank_of, suit_of
from bot.games.ohhell.view import OhHellView

BEST_FIRST = {suit: tuple(card for card in PACK if suit_of(card) == suit) for suit in SUITS}
_BETTER = {card: {rank + suit_of(card) for rank in RANKS[rank_of(card) + 1 :]} for card in PACK}


def unseen_cards(view: OhHellView) -> set[Card]:
    played = (card for trick in (*view.tricks, view.trick) for card in trick.cards)
    return set(PACK) - {*view.hand, view.turned, *(card for _, card in view.foreheads), *played}


def better_than(card: Card, among: set[Card]) -> int:
    """How many of these are higher cards of its suit."""
    return len(_BETTER[card] & among)


def need(view: OhHellView) -> int:
    """The tricks still needed: below zero once there are too many."""
    assert view.seat is not None
    return (view.bids[view.seat] or 0) - view.won[view.seat]
