"""Duplicate contests between two sets of networks, on the array engine, which is fast enough to
measure small differences. The plain blunders are not taken away first, as they are in live play.
"""

import numpy as np

from benchmarks.strength.arena import Figure
from bot.ai.batch import Batch
from bot.ai.fortyfive import race
from bot.ai.fortyfive.batch import dealt as fortyfive_dealt
from bot.ai.masks import Array
from bot.ai.network import Networks
from bot.ai.ohhell.batch import OhHellBatch
from bot.ai.ohhell.batch import dealt as ohhell_dealt
from bot.ai.policy import favourites
from bot.ai.race import margins
from bot.games.fortyfive.options import FortyFiveOptions
from bot.games.ohhell.options import OhHellOptions
from bot.games.ohhell.rules import ROTATION

SEED = 2**40  # training's seeds are small
Pair = tuple[Networks, Networks]  # the challenger, and everyone else


def _play(batch: Batch, sides: Array, pair: Pair) -> None:
    """`sides` is the challenger's in each deal."""
    while batch.kind:
        actions, ours = np.zeros_like(sides), batch.sides[batch.turn] == sides
        for networks, deals in zip(pair, map(np.flatnonzero, (ours, ~ours)), strict=True):
            if len(deals):
                actions[deals] = favourites(batch.take(deals), networks)
        batch.step(actions)


def _figure(results: Array, sides: int) -> Figure:
    return Figure.of(results.reshape(sides, -1).mean(axis=0).tolist())


def _ohhell_hand(
    options: OhHellOptions, players: int, hand: int, deals: int, seed: int
) -> OhHellBatch:
    """The deals, once for each seat."""
    if options.trump == "rotating" and not ROTATION[hand % len(ROTATION)]:
        options = options.but({"trump": "none"})
    size, rng = options.hand_sizes(players)[hand], np.random.default_rng([SEED, seed, hand])
    batch = ohhell_dealt(options, players, size, deals, rng)
    return batch.take(np.tile(batch.every, players))


def ohhell_first_hands(options: OhHellOptions, players: int, pair: Pair, deals: int) -> Figure:
    """One against the rest in a game's first hand: the margin in points."""
    parts = []
    for seed in range(-(-deals // 500)):
        batch, seats = _ohhell_hand(options, players, 0, 500, seed), np.repeat(range(players), 500)
        _play(batch, seats, pair)
        parts.append(margins(batch.points())[seats, batch.every].reshape(players, -1))
    return _figure(np.hstack(parts), players)


def ohhell_games(
    options: OhHellOptions, players: int, pair: Pair, games: int
) -> tuple[Figure, Figure]:
    """One against the rest: its margin a hand, and its share of the wins. A tie is split."""
    hands, seats = options.length(players).hands, np.repeat(range(players), games)
    scores = np.zeros((players, len(seats)), int)
    for hand in range(hands):
        batch = _ohhell_hand(options, players, hand, games, SEED)
        batch.stand(scores, np.full(batch.deals, hands - hand - 1))
        _play(batch, seats, pair)
        scores, seats = np.roll(scores + batch.points(), -1, axis=0), (seats - 1) % players
    ours, best = (seats, np.arange(len(seats))), scores == scores.max(axis=0)
    wins = best[ours] / best.sum(axis=0)
    return _figure(margins(scores)[ours] / hands, players), _figure(wins, players)


def fortyfive_games(options: FortyFiveOptions, players: int, pair: Pair, games: int) -> Figure:
    """One side against the rest: its share of the wins."""
    count, rng = max(options.sides(players)) + 1, np.random.default_rng(SEED)
    sides, going = np.repeat(range(count), games), np.arange(count * games)
    scores, wins = np.zeros((count, len(going)), int), np.zeros(len(going))
    while len(going):
        batch = fortyfive_dealt(options, players, np.zeros((count, games), int), rng).take(
            going % games
        )
        batch.scores = scores
        _play(batch, sides, pair)
        points, makers = batch.scored()
        winners = race.winners(scores + points, makers, options.target)
        wins[going], on = winners[sides, batch.every], ~winners.any(axis=0)
        scores = np.roll(scores + points, -1, axis=0)[:, on]
        sides, going = (sides[on] - 1) % count, going[on]
    return _figure(wins, count)
