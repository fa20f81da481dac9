"""Playing cards to tricks, which every game does alike."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from bot.games.cards import Card, Cards

T = TypeVar("T")


def changed(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """The values by seat, with one seat's replaced."""
    return (*values[:seat], value, *values[seat + 1 :])


def from_left_of(seat: int, players: int) -> list[int]:
    """Every seat, clockwise from this one's left, so that it comes last."""
    return [(seat + step) % players for step in range(1, players + 1)]


class Trick(NamedTuple):
    leader: int
    cards: Cards = ()
    winner: int | None = None

    def plays(self, players: int) -> list[tuple[int, Card]]:
        """Who played each card, in the order played."""
        return [((self.leader + step) % players, card) for step, card in enumerate(self.cards)]


class Play(NamedTuple):
    """The cards still held, the finished tricks and the trick on the table."""

    hands: tuple[Cards, ...]
    trick: Trick
    tricks: tuple[Trick, ...] = ()

    @property
    def turn(self) -> int:
        return (self.trick.leader + len(self.trick.cards)) % len(self.hands)

    @property
    def begun(self) -> bool:
        return bool(self.tricks or self.trick.cards)

    @property
    def over(self) -> bool:
        return not any(self.hands)

    def after(self, card: Card, best: Callable[[Cards], Card]) -> "Play":
        """Play the card for the seat whose turn it is. `best` picks a full trick's winner."""
        seat, leader, cards = self.turn, self.trick.leader, (*self.trick.cards, card)
        hands = changed(self.hands, seat, tuple(held for held in self.hands[seat] if held != card))
        if len(cards) < len(hands):
            return Play(hands, Trick(leader, cards), self.tricks)
        winner = (leader + cards.index(best(cards))) % len(hands)
        return Play(hands, Trick(winner), (*self.tricks, Trick(leader, cards, winner)))


def tricks_won(tricks: tuple[Trick, ...], players: int) -> tuple[int, ...]:
    won = [0] * players
    for trick in tricks:
        assert trick.winner is not None
        won[trick.winner] += 1
    return tuple(won)
