"""Reviewing a game: which of a seat's decisions cost points, judged on what it could see.

The decisions that the expert dislikes most get a quick trial of both moves. The costliest few are
tried again, longer and on fresh guesses, so that a move picked for its bad luck in the first trial
is not blamed for it.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import Any, Generic, NamedTuple

import numpy as np

from bot.ai.computer import Mistake, Review
from bot.ai.expert import Expert, V
from bot.ai.masks import Array
from bot.ai.playouts import compare
from bot.games.moves import Move
from bot.games.records import Step
from bot.games.rules import Outcome

SHOWN, RETRIED, TRIED = 3, 6, 40
TOSS_UP = 1.5  # a move that the expert likes within these log odds of its own costs nothing
SURE = 3.0  # standard errors
LEAST_COST = 0.5  # points
# Work allowed for each round of trials, in cards played out, whatever the length of the game.
WORK = 80_000
WORK_OF_A_GUESS = 20
FEWEST_GUESSES, MOST_GUESSES = 16, 1000


class Trial(NamedTuple):
    mistake: Mistake
    sure: bool  # that the move made is worse, both in points and for winning the game


@dataclass(frozen=True)
class Reviewer(Generic[V]):
    expert: Expert[V]
    unit: str
    points: Callable[[V, Outcome], float]  # what the viewer scored in a deal
    average: Callable[[V], float]  # what average cards are worth in it
    # Each move's expected points, where they can be counted without a trial.
    counted: Callable[[V], dict[Move, float] | None] = lambda view: None

    def review(self, steps: list[Step], seat: int) -> Review:
        points = average = 0.0
        decisions: list[tuple[V, Move]] = []
        for deal, outcome in _finished_deals(steps):
            view = _view(deal[0], seat)
            points += self.points(view, outcome)
            average += self.average(view)
            decisions += _decisions(deal, seat)
        trials = self._trials(decisions)
        found = [trial.mistake for trial in trials if trial.sure]
        found.sort(key=lambda mistake: -mistake.cost)
        # Taken together, the doubtful ones say something even though no single one does.
        doubtful = sum(trial.mistake.cost for trial in trials if not trial.sure)
        play = 0.0 - sum(mistake.cost for mistake in found) - max(0.0, doubtful)
        total, shown = round(points), tuple(found[:SHOWN])
        return Review(
            len(decisions), shown, total, average, total - average - play, play, self.unit
        )

    def _trials(self, decisions: list[tuple[V, Move]]) -> list[Trial]:
        settled, disliked = [], []
        for view, made in decisions:
            if worth := self.counted(view):
                better = max(worth, key=worth.__getitem__)
                cost = worth[better] - worth[made]
                settled.append(Trial(Mistake(view, made, better, cost), cost >= 2 * LEAST_COST))
                continue
            verdicts = self.expert.verdicts(view)
            better = next(iter(verdicts))
            liking = verdicts[made].liking if made in verdicts else -math.inf
            if (dislike := verdicts[better].liking - liking) > TOSS_UP:
                disliked.append((dislike, (view, made, better)))
        disliked.sort(key=lambda each: -each[0])
        disputed = [decision for _, decision in disliked[:TRIED]]
        rng = np.random.default_rng(0)
        quick = self._try(disputed, rng)
        order = sorted(range(len(quick)), key=lambda each: -quick[each].mistake.cost)
        retried = self._try([disputed[each] for each in order[:RETRIED]], rng)
        return [
            *settled,
            *retried,
            *(Trial(quick[each].mistake, False) for each in order[RETRIED:]),
        ]

    def _try(self, disputed: list[tuple[V, Move, Move]], rng: np.random.Generator) -> list[Trial]:
        work = sum(WORK_OF_A_GUESS + len(view.hand) * view.players for view, _, _ in disputed)
        guesses = min(MOST_GUESSES, max(FEWEST_GUESSES, WORK // max(1, work)))
        trials = []
        for view, made, better in disputed:
            position = self.expert.position(view)
            results = compare(position, (better, made), self.expert.networks, guesses, rng)
            points, worth = (both[0] - both[1] for both in results)
            cost = float(points.mean())
            sure = cost >= LEAST_COST and _surely_positive(points) and _surely_positive(worth)
            trials.append(Trial(Mistake(view, made, better, cost), sure))
        return trials


def _surely_positive(gains: Array) -> bool:
    enough = len(gains) >= FEWEST_GUESSES
    return enough and bool(gains.mean() > SURE * gains.std(ddof=1) / len(gains) ** 0.5)


def _finished_deals(steps: list[Step]) -> Iterator[tuple[list[Step], Outcome]]:
    deals = [list(deal) for _, deal in groupby(steps, key=lambda step: step.deal)]
    for deal, following in zip_longest(deals, deals[1:]):
        outcome = deal[-1].after.outcome
        # A deal that was played out and then voided leaves the standing as it found it.
        if outcome and (not following or following[0].before.before != deal[0].before.before):
            yield deal, outcome


def _view(step: Step, seat: int) -> Any:
    return step.before.view(seat)


def _decisions(deal: list[Step], seat: int) -> list[tuple[Any, Move]]:
    """The seat's real choices. A changed bid stands in place of the bid that it changed."""
    decisions: list[tuple[Any, Move]] = []
    for step in deal:
        if step.seat != seat:
            continue
        if seat in step.before.waiting:
            decisions.append((_view(step, seat), step.move))
        else:
            decisions[-1] = (decisions[-1][0], step.move)
    return [(view, move) for view, move in decisions if len(view.legal) > 1]
