"""What both games' blunders have in common."""

from collections.abc import Callable, Collection, Iterable

from bot.games.cards import Card

Order = Callable[[Card, Card], bool]


def unbeaten(cards: Iterable[Card], worse: Order) -> list[Card]:
    """The cards that are worse than none of the others."""
    cards = list(cards)
    return [card for card in cards if not any(worse(card, other) for other in cards)]


def separated(suit: tuple[Card, ...], high: Card, low: Card, by: Collection[Card]) -> bool:
    """Whether both are in that suit, which runs best first, with one of these between them."""
    return (
        low in suit
        and high in suit
        and any(c in by for c in suit[suit.index(high) : suit.index(low)])
    )
