"""Chances, in which 0 and 1 are kept for what is certain."""

Chance = float

NEVER, ALWAYS = 0.0, 1.0
_DOUBT = 0.001


def settled(estimate: float, certain: bool | None) -> Chance:
    """What counting proves, or else the estimate, which is never allowed to claim as much."""
    return min(max(estimate, _DOUBT), 1 - _DOUBT) if certain is None else float(certain)


def how_often(chance: Chance) -> str:
    if chance == ALWAYS:
        return "for certain"
    match round(10 * chance):
        case 0:
            return "less than 1 time in 10"
        case 1:
            return "about 1 time in 10"
        case 10:
            return "more than 9 times in 10"
        case tenths:
            return f"about {tenths} times in 10"
