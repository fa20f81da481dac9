"""What Oh Hell's networks are told. Changing any of it means training them again."""

from typing import TYPE_CHECKING, get_args

import numpy as np

from bot.ai.features import Feature, Outlook, guessed_hand, hand_shape, one_of, rows_of, stack
from bot.ai.masks import Array, count
from bot.ai.network import Question
from bot.games.ohhell.options import Scoring

if TYPE_CHECKING:
    from bot.ai.ohhell.batch import OhHellBatch

SUIT_DEPTH = 10
NEIGHBOURS = (1, 2, 3, -1)


def _table(batch: "OhHellBatch") -> list[Feature]:
    scorings = (batch.options.scoring == scoring for scoring in get_args(Scoring))
    return [*scorings, bool(batch.trumps), batch.size, batch.size / batch.players]


def _bidding(batch: "OhHellBatch", seat: int, heard: Array) -> list[Feature]:
    """The seat's place in the auction, and the bids that it heard before its own."""
    players, size, total = batch.players, batch.size, heard.sum(axis=0)
    return [
        *(players, players == 3, players == 4, 1 / players, players * size),
        *(size == 1, size == 2, size == 3, 1 / size),
        *(seat, seat == 0, seat == 1, seat == players - 1, seat == players - 2),
        *(batch.options.hooked, len(heard), players - 1 - len(heard)),
        (total - len(heard) * size / players).clip(-5, 5),
        ((size - total) / (players - len(heard))).clip(-2, 8),
        *(heard.max(axis=0, initial=0), (heard == 0).sum(axis=0)),
        *(heard[place] if -len(heard) <= place < len(heard) else 0 for place in (0, -2, -1)),
    ]


def _heard(batch: "OhHellBatch", seat: int, deals: Array) -> Array:
    return batch.bids[: 0 if batch.options.bidding == "at_once" else seat, deals]


def bids(batch: "OhHellBatch", deals: Array, owner: Array, actions: Array) -> Question:
    outlook, seat = Outlook(batch, deals), batch.to_bid[0]
    heard = _heard(batch, seat, deals)
    position = [
        *_table(batch),
        *_bidding(batch, seat, heard),
        *hand_shape(outlook.hand, outlook.unseen, batch.trumps, SUIT_DEPTH),
    ]
    spare = batch.size - heard.sum(axis=0)[owner] - actions
    fair_share = batch.size / batch.players
    moves: list[Feature] = [
        *(actions, one_of(actions, range(8)), actions == batch.size, actions - fair_share),
        *(spare.clip(-4, 8), one_of(spare, (-1, 0, 1))),
        (spare - (batch.players - 1 - len(heard)) * fair_share).clip(-4, 4),
        (actions - count(outlook.hand & batch.trumps)[owner]).clip(-4, 4),
    ]
    return Question(stack(len(deals), position), stack(len(owner), moves), owner)


def plays(batch: "OhHellBatch", deals: Array, owner: Array, slots: Array) -> Question:
    outlook, left = Outlook(batch, deals), batch.left
    bid = outlook.around(batch.bids)
    need = bid - outlook.around(batch.won)
    keen, ducking = (need > 0) & (need <= left), need == 0
    by_seat = [need.clip(-1, 5), keen, ducking, bid.clip(max=6), *outlook.players()]
    wanted = need.clip(0, left)
    winning = by_seat[5]
    position = [
        *_table(batch),
        *outlook.trick(),
        *hand_shape(outlook.hand, outlook.unseen, batch.trumps, SUIT_DEPTH),
        *rows_of(by_seat, NEIGHBOURS),
        *(one_of(need[0].clip(-1, 4), range(-1, 5)), wanted[0], wanted[0] / left),
        *(need[0] == left, need[0] > left, bid[0].clip(max=8)),
        *((wanted.sum(axis=0) - left).clip(-4, 4), wanted[1:].sum(axis=0) / left),
        *(keen[1:].sum(axis=0), ducking[1:].sum(axis=0)),
        *(keen[outlook.later].sum(axis=0), ducking[outlook.later].sum(axis=0)),
        *((winning & each).any(axis=0) for each in (keen, ducking, need == 1)),
    ]
    moves = outlook.cards(owner, slots, keen)
    return Question(stack(len(deals), position), stack(len(owner), moves), owner)


def reading(batch: "OhHellBatch", seat: int, deals: Array, owner: Array, hands: Array) -> Question:
    secret = bool(batch.to_bid) and batch.options.bidding == "at_once"
    has_bid = not secret and seat not in batch.to_bid
    bid, heard = batch.bids[seat, deals] * has_bid, _heard(batch, seat, deals)
    need = bid - batch.won[seat, deals]
    position = [
        *_table(batch),
        *_bidding(batch, seat, heard),
        *(has_bid, bid, one_of(bid, range(5)), need.clip(-1, 5), need == 0, batch.left),
        one_of(batch.size - heard.sum(axis=0) - bid, (-1, 1)),
    ]
    moves = guessed_hand(batch, seat, deals[owner], hands, 6)
    return Question(stack(len(deals), position), stack(len(owner), moves), np.asarray(owner))
