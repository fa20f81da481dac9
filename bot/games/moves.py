"""Moves, in the record's notation: `bid 2`, `play AS`, `discard 2C 9D`, `pass`."""

from bot.games.cards import SUIT_NAMES, Card, Cards, in_order, is_card

Move = str


class IllegalMove(Exception):
    """The message follows a subject, so that both "You ..." and "seat 2 ..." read well."""


def read_move(text: str) -> Move:
    """The one spelling of a move, whatever its case, spacing and order of discards."""
    verb, *words = text.upper().split() or [""]
    match verb.lower(), words:
        case (("pass" | "hold") as call, []):
            return call
        case "bid", [number] if number.isdecimal() and len(number) <= 3:
            return f"bid {int(number)}"
        case "trump", [suit] if suit in SUIT_NAMES:
            return f"trump {suit}"
        case "play", [card] if is_card(card):
            return play(card)
        case "discard", cards if all(map(is_card, cards)) and len(set(cards)) == len(cards):
            return discard(tuple(cards))
    raise IllegalMove(f"cannot make {text[:40]!r}: it is not a move")


def play(card: Card) -> Move:
    return f"play {card}"


def discard(cards: Cards) -> Move:
    return " ".join(("discard", *in_order(cards)))


def verb_of(move: Move) -> str:
    return move.partition(" ")[0]


def number_of(move: Move) -> int:
    return int(move.partition(" ")[2])


def cards_of(move: Move) -> Cards:
    """The cards that a play or a discard names."""
    return tuple(move.split()[1:])
