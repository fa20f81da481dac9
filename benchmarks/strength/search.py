"""Whether searching would improve on the expert.

Wherever a search disagrees with the expert, both moves are played out on the true deal. That
measures the search's gain with far less noise than a match would. The search takes everyone for
an expert, which flatters it when they are, so it is tried against medium players too.
"""

import time
from itertools import product
from random import Random
from typing import Any

import numpy as np

from benchmarks.strength.arena import (
    Figure,
    against,
    computer,
    finished,
    heading,
    margin,
    row,
    table,
)
from bot.ai.computer import Level
from bot.ai.expert import Expert
from bot.ai.fortyfive.expert import EXPERT as FORTYFIVE
from bot.ai.ohhell.expert import EXPERT as OHHELL
from bot.ai.playouts import compare
from bot.games.fortyfive import rules as fortyfive
from bot.games.match import Match
from bot.games.ohhell import rules as ohhell
from tests.ai.games import played_out
from tests.games.playouts import shuffled

GUESSES, MOVES, ENDGAME = 100, 3, 3
# How many standard errors of evidence it takes to overrule the expert.
STYLES = {"best of the playouts": 0.0, "only when 2 standard errors better": 2.0}


def _study(name: str, match: Match, expert: Expert[Any], others: Level, deals: int) -> None:
    rng, times = np.random.default_rng(0), []
    gains = np.zeros((len(STYLES), 2, deals))  # by style, early or late in the hand, and deal
    sides = match.options.sides(match.before.players)
    for number, side in product(range(deals), sorted(set(sides))):
        player = against(expert.choose, computer(match.rules, others), side)
        steps = played_out(match.deal(shuffled(Random(number))), player)
        for step in (step for step in steps if sides[step.seat] == side):
            view = step.before.view(step.seat)
            if len(view.legal) == 1 or len(moves := list(expert.verdicts(view))[:MOVES]) == 1:
                continue
            start = time.process_time()
            points = compare(expert.position(view), moves, expert.networks, GUESSES, rng).points
            times.append(time.process_time() - start)
            best = int(points.mean(axis=1).argmax())
            if not best:
                continue
            edge = Figure.of((points[best] - points[0]).astype(float).tolist())
            other = finished(step.before.apply(step.seat, moves[best]), player)
            gain = (margin(other, step.seat) - margin(steps[-1].after, step.seat)) / view.players
            for style, needed in enumerate(STYLES.values()):
                late = int(len(view.hand) <= ENDGAME)
                gains[style, late, number] += gain * (edge.mean > needed * edge.error)
    for style, (early, late) in zip(STYLES, gains, strict=True):
        figures = (Figure.of(each.tolist()) for each in (early, late))
        row(name, others, style, *figures, f"{1000 * np.median(times):.0f}")


def report(deals: int) -> None:
    heading("game", "against", "search", "earlier moves", f"last {ENDGAME} tricks", "median ms")
    for others in Level.EXPERT, Level.MEDIUM:
        _study("Oh Hell, 7 cards", table(ohhell, 4, cards=7), OHHELL, others, deals)
    _study("Forty-Five", table(fortyfive, 4), FORTYFIVE, Level.EXPERT, deals)
