"""Self-play, and what is learnt from it: proximal policy optimisation with a value baseline."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from bot.ai.batch import PLAY, Batch
from bot.ai.masks import Array
from bot.ai.network import LIKING, MADE, Networks, Question, best_of_each, judge
from bot.ai.policy import turn_of
from bot.ai.training.model import Model, log_softmax

TRACE = 0.7  # how far a decision is judged by the result, not by the next position's value
CLIP = 0.2
VALUE_WEIGHT, FORECAST_WEIGHT = 0.3, 0.15
# People make loose moves, so some seats do too. That teaches the networks those positions.
LOOSE_SEATS, LOOSE_MOVES, LOOSE_HEAT = 0.08, 0.6, 5.0
# An obvious move that went as expected teaches little, so few are kept, and those count for more.
FEWEST_KEPT, KEPT_FOR_SURPRISE = 0.12, 2.0


class Decisions(NamedTuple):
    """One turn of a batch, in the deals that had a choice."""

    kind: str
    question: Question
    deals: Array
    seats: Array
    trick: int
    actions: Array
    chosen: Array  # counted from each position's first move
    log_share: Array
    values: Array
    meant: Array  # False for a loose move


class Results(NamedTuple):
    """What came of some decisions."""

    chosen: Array
    log_share: Array
    advantage: Array
    value: Array
    made: Array  # NaN where it says nothing
    trick: Array
    weight: Array


class Sample(NamedTuple):
    kind: str
    question: Question
    results: Results


def play(batch: Batch, networks: Networks, rng: np.random.Generator) -> Iterator[Sample]:
    turns = []
    loose_seats = rng.random(batch.hands.shape) < LOOSE_SEATS
    while kind := batch.kind:
        actions, deals, choices, question = turn_of(batch)
        if question:
            owner, starts, seats = question.owner, question.starts, batch.turn[deals]
            values, verdicts = judge(networks[kind], question)
            likings = torch.from_numpy(verdicts[:, LIKING])
            logs = log_softmax(likings, torch.from_numpy(owner), len(deals)).numpy()
            loose = loose_seats[seats, deals] & (rng.random(len(deals)) < LOOSE_MOVES)
            noise = rng.gumbel(size=len(owner)) * np.where(loose, LOOSE_HEAT, 1)[owner]
            chosen = best_of_each(logs + noise, owner, starts)
            actions[deals] = choices[chosen]
            taken = (choices[chosen], chosen - starts, logs[chosen], values, ~loose)
            turns.append(Decisions(kind, question, deals, seats, len(batch.takers), *taken))
        batch.step(actions)
    return _look_back(batch, turns, rng)


def _look_back(batch: Batch, turns: list[Decisions], rng: np.random.Generator) -> Iterator[Sample]:
    expected = batch.worth().astype(np.float32)
    careful = np.ones(expected.shape, bool)  # no loose move from here on
    for turn in reversed(turns):
        at = (turn.seats, turn.deals)
        advantage = (expected[at] - turn.values) * turn.meant
        expected[at] = turn.values + TRACE * advantage
        made = np.where(
            careful[at], batch.made(turn.kind, turn.deals, turn.seats, turn.actions), np.nan
        )
        careful[at] &= turn.meant
        trick, odds = np.full_like(made, np.nan), np.ones_like(made)
        if turn.kind == PLAY:
            trick[:] = batch.sides[batch.takers[turn.trick][turn.deals]] == batch.sides[turn.seats]
            surprise = np.abs(advantage) * (1.15 - np.exp(turn.log_share))
            odds = (FEWEST_KEPT + KEPT_FOR_SURPRISE * surprise).clip(max=1)
        kept = rng.random(len(odds)) < odds
        results = (
            turn.chosen,
            turn.log_share,
            advantage,
            turn.values + advantage,
            made,
            trick,
            1 / odds,
        )
        if kept.any():
            yield Sample(
                turn.kind, turn.question.only(kept), Results(*(each[kept] for each in results))
            )


def learn(model: Model, samples: Sequence[Sample], curiosity: float) -> float:
    """Add the samples to the model's gradient. Returns the entropy of its choices."""
    question = Question.joined([sample.question for sample in samples])
    columns = zip(*(sample.results for sample in samples), strict=True)
    chosen, log_share, advantage, value, made, trick, weight = (
        torch.from_numpy(np.concatenate(column)) for column in columns
    )
    owner, chosen = torch.from_numpy(question.owner), chosen + torch.from_numpy(question.starts)
    values, verdicts = model.judge(question)
    logs = log_softmax(verdicts[:, LIKING], owner, len(values))
    entropy = torch.zeros_like(values).index_add(0, owner, -logs.exp() * logs)
    ratio = (logs[chosen] - log_share).clamp(max=1).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
    facts = torch.stack([made, trick], dim=1)
    errors = binary_cross_entropy_with_logits(
        verdicts[chosen, MADE:], facts.nan_to_num(), reduction="none"
    )
    loss = VALUE_WEIGHT * (values - value) ** 2 / 2 - gain - curiosity * entropy
    loss += FORECAST_WEIGHT * (errors * ~facts.isnan()).sum(dim=1)
    torch.autograd.backward(loss @ weight / 1000)
    return float(entropy.detach() @ weight / weight.sum())
