"""Oh Hell by rules of thumb: count likely winners, win until the bid is made, then duck."""

from bot.games import moves
from bot.games.cards import PACK, Card, rank_of, suit_of
from bot.games.moves import Move
from bot.games.ohhell.rules import best_card
from bot.games.ohhell.view import OhHellView


def rule_of_thumb(view: OhHellView) -> Move:
    if view.playing and not view.blind:
        return moves.play(_card(view))
    likely = _blind_chance(view) if view.blind else _likely_tricks(view)
    bids = [move for move in view.legal if moves.verb_of(move) == "bid"]
    return min(bids, key=lambda move: abs(moves.number_of(move) - likely))


def _unseen(view: OhHellView) -> list[Card]:
    seen = {*view.hand, view.turned, *(card for _, card in view.foreheads)}
    seen.update(card for trick in (*view.tricks, view.trick) for card in trick.cards)
    return [card for card in PACK if card not in seen]


def _blind_chance(view: OhHellView) -> float:
    """The share of the cards that it could be holding which would take the one trick."""
    shown, unseen = dict(view.foreheads), _unseen(view)
    order = [(view.trick.leader + step) % view.players for step in range(view.players)]
    wins = sum(
        best_card(tuple(shown.get(seat, card) for seat in order), view.trump) == card
        for card in unseen
    )
    return wins / len(unseen)


def _likely_tricks(view: OhHellView) -> float:
    unseen = _unseen(view)
    others = view.players - 1
    dealt = others * view.size / len(unseen)  # the chance that a given unseen card is in play
    void = (1 - view.size / len(unseen)) ** 11  # that a given player has none of a plain suit
    total = 0.0
    for card in view.hand:
        suit = suit_of(card)
        above = sum(suit_of(c) == suit and rank_of(c) > rank_of(card) for c in unseen)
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


def _card(view: OhHellView) -> Card:
    assert view.seat is not None
    unseen = _unseen(view)

    def strength(card: Card) -> tuple[bool, int, int]:
        above = sum(suit_of(c) == suit_of(card) and rank_of(c) > rank_of(card) for c in unseen)
        return suit_of(card) == view.trump, -above, rank_of(card)

    plays = (move for move in view.legal if moves.verb_of(move) == "play")
    cards = sorted((moves.cards_of(move)[0] for move in plays), key=strength)
    needed = (view.bids[view.seat] or 0) - view.won[view.seat]
    # Once the bid is lost, only basic scoring pays for more tricks.
    wants = needed > 0 or (needed < 0 and view.options.scoring == "basic")
    table = view.trick.cards
    if not table:
        if not wants:
            return cards[0]
        masters = [card for card in cards if strength(card)[1] == 0]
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
