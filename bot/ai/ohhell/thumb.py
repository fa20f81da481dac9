"""Oh Hell by rules of thumb: count likely winners, win until the bid is made, then duck."""

from bot.ai.ohhell import forehead
from bot.ai.ohhell.blunders import sound_moves
from bot.ai.ohhell.counting import better_than, need, unseen_cards
from bot.games import moves
from bot.games.cards import Card, rank_of, suit_of
from bot.games.moves import Move
from bot.games.ohhell.rules import best_card
from bot.games.ohhell.scoring import points
from bot.games.ohhell.view import OhHellView


def rule_of_thumb(view: OhHellView) -> Move:
    if view.playing:
        usual, sound = moves.play(_card(view)), sound_moves(view)
        return usual if usual in sound else sound[0]
    return nearest_bid(view, likely_tricks(view))


def nearest_bid(view: OhHellView, tricks: float) -> Move:
    return min(sound_moves(view), key=lambda move: abs(moves.number_of(move) - tricks))


def likely_tricks(view: OhHellView) -> float:
    if view.blind:
        return forehead.chance_by_sight(view)
    unseen = unseen_cards(view)
    others = view.players - 1
    dealt = others * view.size / len(unseen)  # the chance that a given unseen card is in play
    void = (1 - view.size / len(unseen)) ** 11  # that a given player has none of a plain suit
    total = 0.0
    for card in view.hand:
        suit = suit_of(card)
        above = better_than(card, unseen)
        length = sum(suit_of(held) == suit for held in view.hand)
        if suit == view.trump:
            # A trump that is outranked still wins by ruffing, or when the higher ones have gone.
            top = (1 - dealt) ** above
            total += top + (1 - top) * (1 - 1 / view.size) * min(0.9, (0.9 + 0.4 * length) / others)
            continue
        guarded = min(above, length - 1)
        chance = (1 - dealt) ** (above - guarded) * (1 - 0.45 * dealt) ** guarded
        if view.trump:
            chance *= (1 - 0.35 * void) ** others * 0.93 ** (length + guarded)
        if view.seat != view.trick.leader:
            chance *= 1 - 0.75 / view.size  # in a short hand its suit may never be led
        total += chance
    return total


def weakest_first(view: OhHellView) -> list[Card]:
    """The cards that may be played."""
    unseen = unseen_cards(view)
    return sorted(
        (moves.cards_of(move)[0] for move in view.legal),
        key=lambda card: (suit_of(card) == view.trump, -better_than(card, unseen), rank_of(card)),
    )


def _card(view: OhHellView) -> Card:
    cards, needed = weakest_first(view), need(view)
    # Once the bid is lost, some scorings still pay for more tricks.
    wants = needed > 0 or (needed < 0 and points(view.options.scoring, 0, 1) > 0)
    table = view.trick.cards
    if not table:
        if not wants:
            return cards[0]
        unseen = unseen_cards(view)
        masters = [card for card in cards if not better_than(card, unseen)]
        return masters[0] if masters else cards[-1 if needed >= len(cards) - 1 else 0]
    winners = [card for card in cards if best_card((*table, card), view.trump) == card]
    losers = [card for card in cards if card not in winners]
    last = len(table) == view.players - 1
    if not wants:
        return losers[-1] if losers else cards[-1 if last else 0]
    if not winners:
        return cards[0]
    ruffing = suit_of(winners[0]) != suit_of(table[0])
    return winners[0 if last or ruffing else -1]
