"""Teaching the reader to tell a seat's true hand from others that it might have held."""

import numpy as np

from bot.ai.batch import Batch
from bot.ai.masks import count, pick
from bot.ai.network import LIKING, Question, judge
from bot.ai.training.learner import Learner, log_shares

LINE_UP = 8  # hands in a line-up, the true one first


def line_up(batch: Batch, rng: np.random.Generator) -> Question | None:
    """A random seat's hands, as the seats in turn would have to guess at them."""
    seat = int(rng.integers(batch.players))
    deals, holding = np.flatnonzero(batch.turn != seat), batch.holding(seat)
    # A seat that has discarded, but not yet drawn, is never one that has to be guessed.
    if not len(deals) or (count(batch.hands[seat]) != holding).any():
        return None
    owner = np.repeat(np.arange(len(deals)), LINE_UP)
    possible = batch.unseen(batch.turn[deals], deals) & ~batch.lacks[seat, deals]
    hands = pick(possible[owner], holding[deals][owner], rng)
    hands[::LINE_UP] = batch.hands[seat, deals]
    return batch.reading(seat, deals, owner, hands)


def study(learner: Learner, question: Question) -> float:
    """Add the line-up to the learner's gradient. Returns the share of belief on the true hands."""
    starts, judgement = question.starts, judge(learner.weights, question)
    shares = np.exp(log_shares(judgement.moves[:, LIKING], question.owner, starts))
    slopes = np.zeros_like(judgement.moves)
    slopes[:, LIKING] = shares
    slopes[starts, LIKING] -= 1
    learner.blame(judgement, starts, np.zeros_like(judgement.values), slopes)
    return float(shares[starts].mean())
