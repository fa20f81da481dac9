"""The coach for Oh Hell."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from bot.ai.coach import reasons
from bot.ai.coach.chances import ALWAYS, NEVER, how_often
from bot.ai.coach.coach import Aim, Certain, Coach
from bot.ai.coach.counting import Count
from bot.ai.coach.reasons import Reason, Why, some
from bot.ai.expert import Verdict
from bot.ai.ohhell import forehead
from bot.ai.ohhell.batch import dealt
from bot.ai.ohhell.counting import need, unseen_cards
from bot.ai.ohhell.expert import EXPERT
from bot.ai.ohhell.thumb import rule_of_thumb
from bot.ai.policy import play_out
from bot.games import moves
from bot.games.cards import RANKS, Card, Cards, Suit, rank_of, suit_of
from bot.games.moves import Move
from bot.games.ohhell.options import OhHellOptions
from bot.games.ohhell.rules import best_card
from bot.games.ohhell.view import OhHellView
from bot.games.rules import Outcome

HANDS_FOR_AVERAGE = 400
_TOPS = {"A": "ace", "K": "king"}


class AcesHigh(NamedTuple):
    trump: Suit | None

    def suit_of(self, card: Card) -> Suit:
        return suit_of(card)

    def is_trump(self, card: Card) -> bool:
        return suit_of(card) == self.trump

    def place(self, card: Card) -> int:
        return len(RANKS) - 1 - rank_of(card)

    def best(self, cards: Cards) -> Card:
        return best_card(cards, self.trump)


class OhHellCoach(Coach[OhHellView]):
    expert = EXPERT

    def verdicts(self, view: OhHellView) -> dict[Move, Verdict]:
        if not (worth := self.counted(view)):
            return super().verdicts(view)
        wins = forehead.chance_of_trick(view)
        return {
            bid: Verdict(worth[bid], wins if moves.number_of(bid) else 1 - wins, wins)
            for bid in sorted(worth, key=lambda bid: -worth[bid])
        }

    def counted(self, view: OhHellView) -> dict[Move, float] | None:
        return forehead.expected_points(view) if view.blind else None

    def reasons(self, view: OhHellView, move: Move) -> list[Reason]:
        if view.playing:
            return list(_for_card(view, moves.cards_of(move)[0]))
        if len(view.legal) == 1:
            return [reasons.only_move("bid that you may make")]
        return [_for_forehead(view)] if view.blind else list(islice(_for_bid(view), 2))

    def certain(self, view: OhHellView, move: Move) -> Certain:
        if view.blind:
            wins = forehead.chance_by_sight(view)
            return Certain(wins == moves.number_of(move) if wins in (NEVER, ALWAYS) else None)
        count = _count(view)
        if not view.playing:
            fewest = count.sure_trumps(view.hand)
            return Certain(_exactly(moves.number_of(move), [range(fewest, view.size + 1)]))
        card = moves.cards_of(move)[0]
        trick, rest = count.takes_trick(card), count.rest(card)
        fewest, most = count.sure_trumps(rest), len(rest)
        if_taken = range(1 + (most if count.all_masters(rest) else fewest), 2 + most)
        if_lost = range(fewest, 1 + (0 if count.all_losers(rest) else most))
        ways = {True: [if_taken], False: [if_lost], None: [if_taken, if_lost]}[trick]
        return Certain(_exactly(need(view), ways), trick)

    def forecast(self, view: OhHellView, move: Move, verdicts: dict[Move, Verdict]) -> list[str]:
        bid, trick = self.prospects(view, move, verdicts)
        assert bid is not None
        said = [] if trick is None else [reasons.fate_of_trick(trick, alone=True)]
        if view.playing and not 0 <= need(view) <= len(view.hand):
            return said
        subject = "Your bid is then" if view.playing else f"A bid of {moves.number_of(move)} is"
        if bid == NEVER:
            return [*said, "Your bid then cannot be made." if said else "It cannot be made."]
        return [*said, f"{subject} made {how_often(bid)}."]

    def aim(self, view: OhHellView, move: Move) -> Aim:
        assert view.seat is not None
        return Aim((view.bids[view.seat] or 0) if view.playing else moves.number_of(move))

    def ordinary(self, view: OhHellView) -> Move:
        return rule_of_thumb(view)

    def points(self, view: OhHellView, outcome: Outcome) -> float:
        assert view.seat is not None
        return outcome.lines[view.seat].points

    def rivals(self, view: OhHellView) -> None:
        return None

    def average(self, view: OhHellView) -> float:
        """A forehead hand is taken to be worth what any one-card hand is."""
        options = view.options if view.trump else view.options.but({"trump": "none"})
        return _average(options, view.players, view.size)


COACH = OhHellCoach()


def _count(view: OhHellView) -> Count:
    aside = [view.turned] if view.turned else []
    return Count(view, AcesHigh(view.trump), aside, _may_discard)


def _may_discard(card: Card, trick: Cards, held: Card) -> bool:
    return suit_of(held) != suit_of(trick[0])


def _exactly(wanted: int, ways: list[range]) -> bool | None:
    """Whether so many more tricks come, given all the numbers that could."""
    possible = {tricks for way in ways for tricks in way}
    return None if wanted in possible and len(possible) > 1 else wanted in possible


def _for_card(view: OhHellView, card: Card) -> Iterator[Reason]:
    needed, count = need(view), _count(view)
    if not 0 <= needed <= len(view.hand):
        aim = "Your bid can no longer be made."
    elif needed == 0:
        aim = "You want no more tricks."
    elif needed == len(view.hand) > 1:
        aim = "You need every trick that is left."
    else:
        aim = f"You need {some(needed, 'more trick' if view.won[count.seat] else 'trick')}."
    yield Reason(Why.TRICKS_NEEDED, aim)
    if sum(moves.verb_of(move) == "play" for move in view.legal) == 1:
        yield reasons.only_move("card that you may play")
    elif needed == 0 or 0 < needed <= count.sure_trumps(count.rest(card)):
        if needed:
            yield Reason(Why.SURE_TRICKS, "The trumps that you keep are sure to take that many.")
        yield next(reasons.to_lose(count, card))
    else:
        yield next(reasons.to_win(count, card))


def _for_bid(view: OhHellView) -> Iterator[Reason]:
    trumps = [card for card in view.hand if suit_of(card) == view.trump]
    plain = [card[0] for card in view.hand if card not in trumps]
    tops = [some(n, name) for rank, name in _TOPS.items() if (n := plain.count(rank))]
    high = " and ".join(tops) or "no ace or king"
    held = f"You hold {some(len(trumps), 'trump')}"
    if not view.trump:
        yield Reason(Why.HOLDING, f"You hold {high}.")
    elif sure := _count(view).sure_trumps(trumps):
        besides = f", with {high} besides" if tops else ""
        yield Reason(Why.SURE_TRICKS, f"{held}, sure to take {some(sure, 'trick')}{besides}.")
    else:
        elsewhere = " in the other suits" if trumps and plain else ""
        yield Reason(Why.HOLDING, f"{held}, and {high}{elsewhere}." if plain else f"{held}.")
    total = sum(bid or 0 for seat, bid in enumerate(view.bids) if seat != view.seat)
    if view.options.hooked and view.seat == view.standing.dealer and total <= view.size:
        yield Reason(Why.HOOKED, f"As dealer you may not bid {view.size - total}.")
    if total >= view.size:
        text = f"The others have already bid {total}, with {some(view.size, 'trick')} to take."
        yield Reason(Why.OVERBID, text)


def _for_forehead(view: OhHellView) -> Reason:
    could = len(unseen_cards(view))
    win = round(could * forehead.chance_by_sight(view))
    text = f"Of the {could} cards that you could be holding, {win or 'none'} would take the trick."
    return Reason(Why.FOREHEAD, text)


@lru_cache(maxsize=512)
def _average(options: OhHellOptions, players: int, size: int) -> float:
    batch = dealt(options, players, size, HANDS_FOR_AVERAGE // players, np.random.default_rng(0))
    play_out(batch, EXPERT.networks)
    return float(batch.points().mean())
