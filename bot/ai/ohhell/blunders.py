"""The moves that any Oh Hell player would call a blunder. No level makes them."""

from bot.ai.ohhell.counting import better_than, need, unseen_cards
from bot.games import moves
from bot.games.cards import Card, suit_of
from bot.games.moves import Move
from bot.games.ohhell.rules import best_card
from bot.games.ohhell.view import OhHellView


def sound_moves(view: OhHellView) -> list[Move]:
    """The legal moves that are not plain blunders, or all of them if each one is."""
    unseen = unseen_cards(view)
    if view.playing:
        sound = [m for m in view.legal if not _loses_bid(view, moves.cards_of(m)[0], unseen)]
    else:
        sure = sum(suit_of(c) == view.trump and not better_than(c, unseen) for c in view.hand)
        sound = [move for move in view.legal if moves.number_of(move) >= sure]
    return sound or list(view.legal)


def _loses_bid(view: OhHellView, card: Card, unseen: set[Card]) -> bool:
    """Whether it surely takes a trick too many, or gives up one that the bid cannot spare."""
    table, needed = (*view.trick.cards, card), need(view)
    if best_card(table, view.trump) != card:
        return needed == len(view.hand)
    if needed:
        return False
    if len(table) == view.players:
        return True
    safe_from_trumps = suit_of(card) == view.trump or view.trump not in {suit_of(c) for c in unseen}
    return safe_from_trumps and not better_than(card, unseen)
