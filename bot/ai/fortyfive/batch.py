"""Hands of Forty-Five that the networks can be asked about."""

import numpy as np

from bot.ai.batch import PLAY
from bot.ai.fortyfive import features
from bot.ai.fortyfive.engine import CALL, DISCARD, TRUMP, FortyFiveEngine
from bot.ai.fortyfive.slots import PRINTED
from bot.ai.masks import BIT, Array
from bot.ai.network import Question
from bot.games.fortyfive.options import HAND_SIZE, FortyFiveOptions

DESCRIBE = {
    CALL: features.calls,
    TRUMP: features.suits,
    DISCARD: features.keeps,
    PLAY: features.plays,
}


class FortyFiveBatch(FortyFiveEngine):
    def question(self, deals: Array, owner: Array, actions: Array) -> Question:
        assert self.kind
        return DESCRIBE[self.kind](self, deals, owner, actions)

    def reading(self, seat: int, deals: Array, owner: Array, hands: Array) -> Question:
        return features.reading(self, seat, deals, owner, hands)


def dealt(
    options: FortyFiveOptions, players: int, scores: Array, rng: np.random.Generator
) -> FortyFiveBatch:
    """A random deal for each column of scores."""
    deck = rng.permuted(np.tile(list(PRINTED.values()), (scores.shape[1], 1)), axis=1).T
    hands = BIT[deck[: players * HAND_SIZE]].reshape(players, HAND_SIZE, -1).sum(axis=1)
    return FortyFiveBatch(options, hands, scores, deck)
