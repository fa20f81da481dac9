"""Hands of Oh Hell, played in step. An action is a bid, or a card's slot."""

from functools import cache

import numpy as np

from bot.ai.batch import PLAY, Batch
from bot.ai.masks import BIT, FIRST_LANE, SHIFTS, Array, pick, spread
from bot.ai.network import Question
from bot.ai.ohhell import features
from bot.games.cards import RANKS
from bot.games.ohhell.options import OhHellOptions, Scoring
from bot.games.ohhell.scoring import points

BID = "bid"
WHOLE_PACK = int((((1 << len(RANKS)) - 1) << SHIFTS).sum())


@cache
def score_sheet(scoring: Scoring, size: int) -> Array:
    """Points by bid and tricks."""
    counts = range(size + 1)
    return np.array([[points(scoring, bid, tricks) for tricks in counts] for bid in counts])


class OhHellBatch(Batch):
    def __init__(
        self, options: OhHellOptions, hands: Array, size: int, trump: bool, turned: Array | int
    ) -> None:
        super().__init__(hands, options.sides(len(hands)), size, FIRST_LANE * trump)
        self.options = options
        self.kind = BID
        self.live |= WHOLE_PACK & ~turned
        self.bids = np.zeros_like(hands)
        self.to_bid = tuple(range(self.players))

    def bid_first(self, seat: int) -> None:
        """Secret bids may be taken in any order."""
        self.to_bid = (seat, *(other for other in self.to_bid if other != seat))
        self.turn = np.full(self.deals, seat)

    def choices(self) -> tuple[Array, Array]:
        if self.kind == PLAY:
            return self._cards()
        allowed = np.full(self.deals, (2 << self.size) - 1)
        if self.options.hooked and len(self.to_bid) == 1:
            spare = self.size - self.bids.sum(axis=0)
            allowed &= ~np.where(spare >= 0, 1 << spare.clip(0), 0)
        return spread(allowed)

    def question(self, deals: Array, owner: Array, actions: Array) -> Question:
        describe = features.plays if self.kind == PLAY else features.bids
        return describe(self, deals, owner, actions)

    def reading(self, seat: int, deals: Array, owner: Array, hands: Array) -> Question:
        return features.reading(self, seat, deals, owner, hands)

    def step(self, actions: Array) -> None:
        if self.kind == PLAY:
            self._play(actions)
            return
        self.bids[self.to_bid[0]] = actions
        self.to_bid = self.to_bid[1:]
        self.turn = np.full(self.deals, self.to_bid[0] if self.to_bid else 0)
        self.kind = BID if self.to_bid else PLAY

    def points(self) -> Array:
        scored: Array = score_sheet(self.options.scoring, self.size)[self.bids, self.won]
        return scored

    def worth(self) -> Array:
        """Points over the average of the others, against what a typical bid has at stake."""
        scored, sheet = self.points(), score_sheet(self.options.scoring, self.size)
        typical = max(1, round(self.size / self.players))
        stake = sheet[typical, typical] - sheet[typical, typical - 1]
        margin: Array = scored - (scored.sum(axis=0) - scored) / (self.players - 1)
        return margin / float(stake / 2)

    def made(self, kind: str, deals: Array, seats: Array, actions: Array) -> Array:
        return np.asarray(self.bids[seats, deals] == self.won[seats, deals], np.float32)


def dealt(
    options: OhHellOptions, players: int, size: int, deals: int, rng: np.random.Generator
) -> OhHellBatch:
    """Random deals. Rotating trump is taken at one of its four suits."""
    turned = BIT[rng.integers(len(RANKS), size=deals)] * (options.trump == "turned")
    hands = np.zeros((players, deals), np.int64)
    for hand in hands:
        hand |= pick(WHOLE_PACK & ~(turned | hands.sum(axis=0)), size, rng)
    return OhHellBatch(options, hands, size, options.trump != "none", turned)
