"""Weighing moves by guessing the hidden hands many times, and playing each guess out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bot.ai.batch import Batch
from bot.ai.masks import Array, count, pick
from bot.ai.network import LIKING, READER, Networks, best_of_each, judge
from bot.ai.policy import play_out
from bot.ai.position import Position
from bot.games.moves import Move

TRIES = 60  # hands shown to the reader for one guess, shared among the hidden seats
AT_ONCE = 200  # guesses; more would only use more memory


class Results(NamedTuple):
    """By move and guess, for the seat that is choosing."""

    points: Array
    worth: Array


def guess_hands(
    position: Position, networks: Networks, guesses: int, rng: np.random.Generator
) -> Batch:
    """Deals that fit what the seat has seen, likelier ones more often. A few may be dropped."""
    batch, mine = position.batch.take(np.zeros(guesses, int)), position.seat
    tries = min(24, TRIES // (batch.players - 1))
    owner, starts = np.repeat(batch.every, tries), batch.every * tries
    pool, fits = batch.unseen(mine, batch.every), np.ones(guesses, bool)
    # Seats that can hold the fewest cards are served first, or there might be none left for them.
    choice = count(pool[0] & ~batch.lacks[:, 0])
    for seat in np.argsort(choice, kind="stable").tolist():
        if seat == mine:
            continue
        holding, possible = batch.holding(seat), pool & ~batch.lacks[seat]
        enough = count(possible) >= holding
        fits &= enough
        hands = pick(np.where(enough, possible, pool)[owner], holding[owner], rng)
        question = batch.reading(seat, batch.every, owner, hands)
        belief = judge(networks[READER], question).moves[:, LIKING] + rng.gumbel(size=len(owner))
        batch.hands[seat] = hands[best_of_each(belief, owner, starts)]
        pool &= ~batch.hands[seat]
    batch.deal_rest(rng)
    return batch.take(np.flatnonzero(fits)) if fits.any() else batch


def try_moves(
    position: Position,
    moves: Sequence[Move],
    guesses: Batch,
    finish: Callable[[Batch], None],
) -> Results:
    """Every move meets the same guesses, so that luck cancels when two are compared."""
    batch = guesses.take(np.tile(guesses.every, len(moves)))
    batch.step(np.repeat([position.action_of(move) for move in moves], guesses.deals))
    finish(batch)
    by_seat = (batch.points(), batch.worth())
    return Results(*(each[position.seat].reshape(len(moves), -1) for each in by_seat))


def compare(
    position: Position,
    moves: Sequence[Move],
    networks: Networks,
    guesses: int,
    rng: np.random.Generator,
) -> Results:
    """What each move brings if everyone plays on as the expert would."""
    parts = [
        try_moves(
            position,
            moves,
            guess_hands(position, networks, len(part), rng),
            lambda batch: play_out(batch, networks),
        )
        for part in np.array_split(np.arange(guesses), -(-guesses // AT_ONCE))
    ]
    return Results(*(np.concatenate(each, axis=1) for each in zip(*parts, strict=True)))
