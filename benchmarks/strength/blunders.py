"""How often each level plays a card that another beats however the hidden cards lie."""

from collections import Counter
from itertools import islice

from benchmarks.strength.arena import computer, heading, row
from bot.ai.computer import Level
from bot.games.fortyfive import rules as fortyfive
from bot.games.ohhell import rules as ohhell
from tests.ai.dominance import Ending, endings


def report(positions: int, hidden: int) -> None:
    heading("game", "positions", "with a blunder to make", *(f"made by {level}" for level in Level))
    for rules in ohhell, fortyfive:
        made: Counter[str] = Counter()
        for view in islice(endings(rules, hidden), positions):
            ending = Ending(view)
            better = {move: ending.better_than(move) for move in view.legal}
            made["any"] += any(better.values())
            for level in Level:
                made[level] += bool(better[computer(rules, level)(view)])
        row(rules.KEY, positions, made["any"], *(made[level] for level in Level))
