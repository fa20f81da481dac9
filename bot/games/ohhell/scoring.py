"""What a hand of Oh Hell is worth."""

from bot.games.ohhell.options import OhHellOptions, Scoring


def hand_points(options: OhHellOptions, size: int, bid: int, tricks: int) -> int:
    """Under all of a table's rules, in a hand of that many cards."""
    if bid or tricks or options.zero_bid == "usual":
        return points(options.scoring, bid, tricks)
    return 5 + size if options.zero_bid == "five_plus_cards" else 5


def points(scoring: Scoring, bid: int, tricks: int) -> int:
    off = abs(bid - tricks)
    made, missed = {
        "basic": (10 + tricks, tricks),
        "exact": (10 + tricks, 0),
        "penalty": (10 + tricks, -off),
        "five": (5 + tricks, -off),
        "triple": (10 + 3 * tricks, -3 * off),
        "squares": (10 + tricks**2, -(off**2)),
    }[scoring]
    return missed if off else made
