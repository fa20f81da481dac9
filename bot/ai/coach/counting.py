"""What a player who has counted every card knows for certain, in any game of tricks."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, cached_property
from typing import NamedTuple, Protocol

from bot.games.cards import PACK, Card, Cards, Suit
from bot.games.rules import View

# Whether the card may be played to the trick by someone who also holds the other card.
MayPlay = Callable[[Card, Cards, Card], bool]


class Ranking(Hashable, Protocol):
    def suit_of(self, card: Card) -> Suit: ...

    def is_trump(self, card: Card) -> bool: ...

    def place(self, card: Card) -> int:
        """0 for the best card of its suit."""

    def best(self, cards: Cards) -> Card: ...


class _Split(NamedTuple):
    """The pack, as it stands to one card."""

    suit: frozenset[Card]
    higher: frozenset[Card]
    lower: frozenset[Card]
    beating: frozenset[Card]  # with the trumps


@cache
def _split(ranks: Ranking, card: Card) -> _Split:
    suit = frozenset(other for other in PACK if ranks.suit_of(other) == ranks.suit_of(card))
    beating = frozenset(other for other in PACK if ranks.best((card, other)) != card)
    return _Split(suit, suit & beating, suit - beating - {card}, beating)


class Count:
    """`aside` is the cards, other than those played, that the seat knows nobody else to hold."""

    def __init__(self, view: View, ranks: Ranking, aside: Iterable[Card], may: MayPlay) -> None:
        assert view.seat is not None
        self.view, self.ranks, self.seat = view, ranks, view.seat
        self.table = view.trick.cards
        tricks = (*view.tricks, view.trick)
        self.played = {card for trick in tricks for card in trick.cards}
        self.unseen = set(PACK) - {*self.played, *view.hand, *aside}
        self.sides, self._may = view.sides, may

    @cached_property
    def possible(self) -> dict[int, set[Card]]:
        """The cards that each other seat could still be holding."""
        view, suit_of = self.view, self.ranks.suit_of
        possible = {seat: set(self.unseen) for seat in range(view.players) if seat != self.seat}
        for trick in (*view.tricks, view.trick):
            owed = self.of_suit(trick.cards[0], self.unseen) if trick.cards else ()
            for place, (seat, card) in enumerate(trick.plays(view.players)):
                if seat != self.seat and suit_of(card) != suit_of(trick.cards[0]):
                    before = trick.cards[:place]
                    possible[seat] -= {held for held in owed if not self._may(card, before, held)}
        if len(view.hand) == 1:
            possible |= {seat: set() for seat, _ in view.trick.plays(view.players)}
        return possible

    @property
    def later(self) -> list[int]:
        """The seats that play to this trick after this one."""
        players = self.view.players
        return [(self.seat + step) % players for step in range(1, players - len(self.table))]

    def ours(self, seat: int) -> bool:
        return self.sides[seat] == self.sides[self.seat]

    def could_hold(self, seats: Iterable[int]) -> set[Card]:
        return set[Card]().union(*(self.possible[seat] for seat in seats))

    @property
    def against(self) -> set[Card]:
        """The cards that an opponent could be holding."""
        return self.could_hold(seat for seat in self.possible if not self.ours(seat))

    def higher(self, card: Card, among: Iterable[Card]) -> list[Card]:
        """The better cards of its suit among these, best first."""
        return sorted(_split(self.ranks, card).higher.intersection(among), key=self.ranks.place)

    def lower(self, card: Card, among: Iterable[Card]) -> frozenset[Card]:
        return _split(self.ranks, card).lower.intersection(among)

    def of_suit(self, card: Card, among: Iterable[Card]) -> frozenset[Card]:
        return _split(self.ranks, card).suit.intersection(among)

    def ahead(self, *more: Card) -> int:
        """The seat that is winning the trick, once these cards are added to it."""
        table = (*self.table, *more)
        return (self.view.trick.leader + table.index(self.ranks.best(table))) % self.view.players

    def beating(self, best: Card) -> set[Card]:
        """The unseen cards that would take a trick from this one."""
        return self.unseen & _split(self.ranks, best).beating

    def takers(self, card: Card) -> set[int]:
        """Every seat that could take the trick if this card is played."""
        beating = self.beating(self.ranks.best((*self.table, card)))
        able = {seat for seat in self.later if self.possible[seat] & beating}
        unable_to_lose = any(self.possible[seat] <= beating for seat in able)
        return able if unable_to_lose else able | {self.ahead(card)}

    def takes_trick(self, card: Card) -> bool | None:
        """Whether this side takes the trick with this card played, or None if that is in doubt."""
        answers = set(map(self.ours, self.takers(card)))
        return answers.pop() if len(answers) == 1 else None

    def sure_trumps(self, held: Iterable[Card], against: set[Card] | None = None) -> int:
        """How many tricks these cards must take for this side, whenever they are played.

        Each higher trump that an opponent could hold can beat one of them at most.
        """
        trumps = sorted(filter(self.ranks.is_trump, held), key=self.ranks.place)
        against, beaten = against or self.against, 0
        for trump in trumps:
            beaten += len(self.higher(trump, against)) > beaten
        return len(trumps) - beaten

    def all_masters(self, held: Iterable[Card]) -> bool:
        """Whether each of these cards would take a trick that it led."""
        others = self.could_hold(self.possible)
        return not any(self.beating(card) & others for card in held)

    def all_losers(self, held: Iterable[Card]) -> bool:
        """Whether none of these cards can take a trick that somebody else leads."""
        others = self.could_hold(self.possible)
        return not any(self.ranks.is_trump(card) or self.lower(card, others) for card in held)

    def rest(self, card: Card) -> Cards:
        return tuple(held for held in self.view.hand if held != card)
