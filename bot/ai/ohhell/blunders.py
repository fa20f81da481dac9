"""The moves that any Oh Hell player would call a blunder. No level makes them."""

from bot.ai.blunders import separated, unbeaten
from bot.ai.ohhell.counting import BEST_FIRST, better_than, need, unseen_cards
from bot.games import moves
from bot.games.cards import Card, suit_of
from bot.games.moves import Move
from bot.games.ohhell.rules import best_card
from bot.games.ohhell.view import OhHellView


def sound_moves(view: OhHellView) -> list[Move]:
    """The legal moves that no other beats, for making the bid, however the hidden cards lie."""
    sound = first_sound_moves(view)
    if view.blind or (view.playing and not 0 <= need(view) <= len(view.hand)):
        return sound
    count = _Count(view)
    if not view.playing:
        hopeless = view.seat != view.trick.leader and count.losers(view.hand, count.out)
        return [move for move in sound if move == "bid 0" or not hopeless] or sound
    cards = [moves.cards_of(move)[0] for move in sound]
    prospects = {card: count.prospect(card) for card in cards}
    best = (card for card in cards if prospects[card] == max(prospects.values()))
    return [moves.play(card) for card in unbeaten(best, count.worse)]


class _Count:
    """What is certain, from the cards seen and the suits that others have failed to follow."""

    def __init__(self, view: OhHellView) -> None:
        self.view, self.need, self.unseen = view, need(view), unseen_cards(view)
        self.held = {seat: set(self.unseen) for seat in range(view.players) if seat != view.seat}
        for trick in (*view.tricks, view.trick):
            for seat, card in trick.plays(view.players):
                if seat != view.seat and suit_of(card) != (led := suit_of(trick.cards[0])):
                    self.held[seat] -= set(BEST_FIRST[led])
        self.out = set().union(*self.held.values())
        played = {seat for seat, _ in view.trick.plays(view.players)}
        self.later = [cards for seat, cards in self.held.items() if seat not in played]

    def wins(self, card: Card) -> bool | None:
        """Whether it takes this trick; None if that is not certain."""
        table = (*self.view.trick.cards, card)
        if best_card(table, self.view.trump) != card:
            return False
        return None if any(self._beatable(card, cards) for cards in self.later) else True

    def losers(self, cards: tuple[Card, ...], leads: set[Card]) -> bool:
        """Whether none of them can take a trick in which another player leads one of those."""
        return not any(
            suit_of(card) == self.view.trump or not leads.isdisjoint(_below(card)) for card in cards
        )

    def prospect(self, card: Card) -> int:
        """1 if the bid is then sure to be made, -1 if it is sure to fail, and otherwise 0."""
        rest, wins = tuple(c for c in self.view.hand if c != card), self.wins(card)
        masters = [c for c in rest if not self._beatable(c, self.out)]
        fewest = sum(suit_of(c) == self.view.trump for c in masters)
        totals: set[int] = set()
        if wins is not False:
            totals.update(
                range(1 + (len(rest) if len(masters) == len(rest) else fewest), len(rest) + 2)
            )
        if wins is not True:
            leads = self._next_leads(card) if len(rest) == 1 else self.out
            totals.update(range(fewest, 1 + (0 if self.losers(rest, leads) else len(rest))))
        return -1 if self.need not in totals else int(len(totals) == 1)

    def worse(self, card: Card, other: Card) -> bool:
        """With the trick going the same way, keep the higher to win and the lower to lose."""
        hand, wins = len(self.view.hand), self.wins(card)
        if not self.view.trick.cards and self.need == hand == 2:
            return self._outranks(other, card)
        if wins is None or wins != self.wins(other):
            return False
        if self.need == wins:
            return self._outranks(other, card)
        return self.need - wins == hand - 1 and self._outranks(card, other)

    def _next_leads(self, card: Card) -> set[Card]:
        """What those who might take this trick from that card may hold."""
        view, table = self.view, (*self.view.trick.cards, card)
        best = best_card(table, view.trump)
        ahead = self.held.get((view.trick.leader + table.index(best)) % view.players, set())
        return ahead.union(*(cards for cards in self.later if self._beatable(best, cards)))

    def _outranks(self, high: Card, low: Card) -> bool:
        if suit_of(high) != suit_of(low):
            return len(self.view.hand) == 2 and suit_of(high) == self.view.trump
        return separated(BEST_FIRST[suit_of(high)], high, low, self.out)

    def _beatable(self, card: Card, by: set[Card]) -> bool:
        trump = self.view.trump
        ruffed = trump and suit_of(card) != trump and not by.isdisjoint(BEST_FIRST[trump])
        return bool(ruffed or better_than(card, by))


def _below(card: Card) -> tuple[Card, ...]:
    suit = BEST_FIRST[suit_of(card)]
    return suit[suit.index(card) + 1 :]


def first_sound_moves(view: OhHellView) -> list[Move]:
    """The legal moves that do not throw the bid away at once, or all of them if each one does."""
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
