"""What a hand of Oh Hell is worth."""

from bot.games.ohhell.options import Scoring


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
