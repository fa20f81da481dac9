"""Self-play, and what is learnt from it: proximal policy optimisation with a value baseline."""

from dataclasses import dataclass, field

import numpy as np

from bot.ai.batch import PLAY, Batch
from bot.ai.masks import Array
from bot.ai.network import LIKING, MADE, Networks, Question, best_of_each, chance, judge
from bot.ai.policy import turn_of
from bot.ai.training.learner import Learner, log_shares

TRACE = 0.75  # how far a decision is judged by the result, not by the next position's value
CLIP = 0.2
VALUE_WEIGHT, FORECAST_WEIGHT = 0.5, 0.25
# People make loose moves, so some seats do too. That teaches the networks those positions.
LOOSE_SEATS, LOOSE_MOVES, LOOSE_HEAT = 0.15, 0.6, 5.0


@dataclass
class Lesson:
    """One turn of a batch, and, once the deals are over, what came of it."""

    kind: str
    question: Question
    deals: Array
    seats: Array
    trick: int
    chosen: Array  # indexes into the question's moves
    actions: Array
    log_share: Array
    values: Array
    meant: Array  # False for a loose move
    advantage: Array = field(init=False)
    forecasts: Array = field(init=False)  # the bid made, and the trick won; NaN for no lesson


def practise(batch: Batch, networks: Networks, rng: np.random.Generator) -> list[Lesson]:
    lessons = []
    loose_seats = rng.random(batch.hands.shape) < LOOSE_SEATS
    while kind := batch.kind:
        actions, deals, choices, question = turn_of(batch)
        if question:
            owner, starts, seats = question.owner, question.starts, batch.turn[deals]
            judgement = judge(networks[kind], question)
            shares = log_shares(judgement.moves[:, LIKING], owner, starts)
            loose = loose_seats[seats, deals] & (rng.random(len(deals)) < LOOSE_MOVES)
            noise = rng.gumbel(size=len(owner)) * np.where(loose, LOOSE_HEAT, 1)[owner]
            chosen = best_of_each(shares + noise, owner, starts)
            actions[deals] = choices[chosen]
            made = (chosen, choices[chosen], shares[chosen], judgement.values, ~loose)
            lessons.append(Lesson(kind, question, deals, seats, len(batch.takers), *made))
        batch.step(actions)
    _look_back(batch, lessons)
    return lessons


def _look_back(batch: Batch, lessons: list[Lesson]) -> None:
    expected = batch.worth().astype(np.float32)
    careful = np.ones(expected.shape, bool)  # no loose move from here on
    for lesson in reversed(lessons):
        deals, seats = lesson.deals, lesson.seats
        lesson.advantage = (expected[seats, deals] - lesson.values) * lesson.meant
        expected[seats, deals] = lesson.values + TRACE * lesson.advantage
        lesson.forecasts = np.full((len(deals), 2), np.nan, np.float32)
        made = batch.made(lesson.kind, deals, seats, lesson.actions)
        lesson.forecasts[:, 0] = np.where(careful[seats, deals], made, np.nan)
        if lesson.kind == PLAY:
            taker = batch.takers[lesson.trick][deals]
            lesson.forecasts[:, 1] = batch.sides[taker] == batch.sides[seats]
        careful[seats, deals] &= lesson.meant


def study(learner: Learner, lesson: Lesson, curiosity: float) -> float:
    """Add the lesson to the learner's gradient. Returns the entropy of its choices."""
    question, chosen, advantage = lesson.question, lesson.chosen, lesson.advantage
    owner, starts = question.owner, question.starts
    judgement = judge(learner.weights, question)
    logs = log_shares(judgement.moves[:, LIKING], owner, starts)
    shares = np.exp(logs)
    entropy = -np.add.reduceat(shares * logs, starts)
    ratio = np.exp((logs[chosen] - lesson.log_share).clip(max=1))
    push = advantage * ratio * np.where(advantage > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)

    slopes = np.zeros_like(judgement.moves)
    slopes[:, LIKING] = shares * (push[owner] + curiosity * (logs + entropy[owner]))
    slopes[chosen, LIKING] -= push
    surprise = chance(judgement.moves[chosen, MADE:]) - lesson.forecasts
    slopes[chosen, MADE:] = FORECAST_WEIGHT * np.nan_to_num(surprise)
    error = (judgement.values - lesson.values - advantage) * lesson.meant
    learner.blame(judgement, starts, VALUE_WEIGHT * error, slopes)
    return float(entropy.mean())
