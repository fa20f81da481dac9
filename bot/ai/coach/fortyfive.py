"""The coach for Forty-Five."""

from collections.abc import Iterator
from itertools import islice

from bot.ai.coach import reasons
from bot.ai.coach.chances import ALWAYS, NEVER, Chance, how_often
from bot.ai.coach.coach import Aim, Certain, Coach
from bot.ai.coach.counting import Count
from bot.ai.coach.reasons import Reason, Why, named, some
from bot.ai.expert import Verdict
from bot.ai.fortyfive.expert import EXPERT
from bot.ai.fortyfive.thumb import rule_of_thumb
from bot.games import moves
from bot.games.cards import PACK, SUIT_NAMES, SUITS, Card, Cards, Suit
from bot.games.fortyfive.options import HAND_SIZE
from bot.games.fortyfive.ranking import TOP_TRUMPS, bad_card, ranking
from bot.games.fortyfive.scoring import BONUS, TRICK, highest_trump
from bot.games.fortyfive.view import FortyFiveView, Phase
from bot.games.moves import Move
from bot.games.rules import Outcome
from bot.games.tricks import Trick


class FortyFiveCoach(Coach[FortyFiveView]):
    expert = EXPERT

    def reasons(self, view: FortyFiveView, move: Move) -> list[Reason]:
        if len(view.legal) == 1:
            only = "card that you may play" if view.playing else "call that you may make"
            return [reasons.only_move(only)]
        if view.phase is Phase.PLAY:
            return _for_card(view, moves.cards_of(move)[0])
        if view.phase is Phase.DISCARD:
            return [_for_discard(view, moves.cards_of(move))]
        if move == "pass" and _ours(view):
            return [Reason(Why.PARTNER_BID, "Your partner has the bid.")]
        return [_holding(view, move[-1] if view.phase is Phase.TRUMP else _strongest(view))]

    def certain(self, view: FortyFiveView, move: Move) -> Certain:
        if view.phase is Phase.PLAY:
            count, card = _count(view, view.trump or ""), moves.cards_of(move)[0]
            return Certain(_made_after_card(view, count, card), count.takes_trick(card))
        if view.phase is Phase.AUCTION:
            sure, _ = _surest(view)
            return Certain(True if move != "pass" and sure >= self.aim(view, move).bid else None)
        thrown = moves.cards_of(move) if view.trump else ()
        kept = tuple(card for card in view.hand if card not in thrown)
        sure = _sure_points(_count(view, view.trump or move[-1]), kept)
        if _ours(view):
            return Certain(True if sure >= view.auction.bid else None)
        return Certain(False if HAND_SIZE * TRICK + BONUS - sure < view.auction.bid else None)

    def forecast(self, view: FortyFiveView, move: Move, verdicts: dict[Move, Verdict]) -> list[str]:
        if view.phase is Phase.AUCTION:
            return self._forecast_call(view, move, verdicts)
        bid, trick = self.prospects(view, move, verdicts)
        assert view.seat is not None and bid is not None
        alone = view.sides.count(view.sides[view.seat]) == 1
        said = [] if trick is None else [reasons.fate_of_trick(trick, alone)]
        return [*said, _fate_of_bid(view, bid)]

    def _forecast_call(
        self, view: FortyFiveView, call: Move, verdicts: dict[Move, Verdict]
    ) -> list[str]:
        if call == "pass" and (_ours(view) or len(view.legal) == 1):
            return []
        cheapest = view.legal[1] if call == "pass" else call
        bid = self.prospects(view, cheapest, verdicts).bid
        assert bid is not None
        made = how_often(bid)
        if bid == ALWAYS:
            made += f" with {SUIT_NAMES[_surest(view)[1]]} as trump"
        if call != "pass":
            return [f"If that wins the bidding, it is made {made}."]
        other = "A hold" if cheapest == "hold" else f"A bid of {moves.number_of(cheapest)}"
        return [f"{other} would be made {made}, and passing is worth more."]

    def aim(self, view: FortyFiveView, move: Move) -> Aim:
        if moves.verb_of(move) == "bid":
            return Aim(moves.number_of(move))
        return Aim(view.auction.bid, move == "hold" or _ours(view))

    def ordinary(self, view: FortyFiveView) -> Move:
        return rule_of_thumb(view)

    def points(self, view: FortyFiveView, outcome: Outcome) -> float:
        assert view.seat is not None
        if not outcome.lines:
            return 0
        sides = zip(outcome.lines, view.sides, strict=True)
        theirs = [line.points for line, side in sides if side != view.sides[view.seat]]
        return outcome.lines[view.seat].points - sum(theirs) / len(theirs)

    def rivals(self, view: FortyFiveView) -> str:
        return "the other sides' average" if max(view.sides) > 1 else "the other side"

    def average(self, view: FortyFiveView) -> float:
        return 0  # what one side gains over the others, they lose


COACH = FortyFiveCoach()


def _count(view: FortyFiveView, trump: Suit) -> Count:
    def may_play(card: Card, trick: Cards, held: Card) -> bool:
        return not bad_card(view.options, trump, (card, held), trick, card)

    # Once the stock has run out, a seat's own discards may be in another hand.
    stock = len(PACK) - HAND_SIZE * view.players - view.options.kitty
    aside = view.thrown if view.thrown and sum(view.drew) <= stock else ()
    return Count(view, ranking(trump, view.options.low_in_black), aside, may_play)


def _ours(view: FortyFiveView) -> bool:
    assert view.seat is not None
    bidder = view.auction.bidder
    return bidder is not None and view.sides[bidder] == view.sides[view.seat]


def _sure_points(count: Count, kept: Cards) -> int:
    """Before the draw, when a card that is thrown may yet reach an opponent."""
    five = any(count.ranks.is_trump(card) and not count.ranks.place(card) for card in kept)
    return TRICK * count.sure_trumps(kept, set(PACK) - set(kept)) + BONUS * five


def _surest(view: FortyFiveView) -> tuple[int, Suit]:
    """The most points that naming any suit would make sure of, and that suit."""
    return max((_sure_points(_count(view, suit), view.hand), suit) for suit in SUITS)


def _made_after_card(view: FortyFiveView, count: Count, card: Card) -> bool | None:
    assert view.auction.bidder is not None
    sides, rest = view.sides, count.rest(card)
    bidders = {seat for seat in range(view.players) if sides[seat] == sides[view.auction.bidder]}
    takers, taken = count.takers(card), sum(view.won[seat] for seat in bidders)
    mine = count.sure_trumps(rest)
    if takers == {count.seat} and count.all_masters(rest):
        mine = len(rest)
    fewest = taken + (takers <= bidders) + (mine if _ours(view) else 0)
    most = taken + bool(takers & bidders) + len(rest) - (0 if _ours(view) else mine)
    holders = _bonus_holders(view, count)
    if TRICK * fewest + BONUS * (holders <= bidders) >= view.auction.bid:
        return True
    return False if TRICK * most + BONUS * bool(holders & bidders) < view.auction.bid else None


def _bonus_holders(view: FortyFiveView, count: Count) -> set[int | None]:
    """Every seat that could end with the best trump played, and None if no trump need be."""
    ranks = view.ranking
    # Every card in hand will be played, so it counts as a trick that this seat has led.
    mine = (Trick(count.seat, (card,)) for card in view.hand)
    best = highest_trump(ranks, (*view.tricks, view.trick, *mine), view.players)
    above = ranks.trumps[: ranks.place(best[1])] if best else ranks.trumps
    rivals = {seat for seat, cards in count.possible.items() if not cards.isdisjoint(above)}
    return {best[0] if best else None, *rivals}


def _fate_of_bid(view: FortyFiveView, made: Chance) -> str:
    if _ours(view):
        fate = "then cannot be made" if made == NEVER else f"is then made {how_often(made)}"
        return f"Your bid of {view.auction.bid} {fate}."
    fate = "cannot be stopped" if made == ALWAYS else f"fails {how_often(1 - made)}"
    return f"Their bid of {view.auction.bid} then {fate}."


def _for_card(view: FortyFiveView, card: Card) -> list[Reason]:
    count = _count(view, view.trump or "")
    found = [*_for_partner(count, card)] or [next(reasons.to_win(count, card))]
    return [*found, *islice(_for_trumps(view, count, card), 1)]


def _for_partner(count: Count, card: Card) -> Iterator[Reason]:
    if not count.table or count.ahead(card) == count.seat:
        return
    if count.ours(count.ahead()):
        yield Reason(Why.PARTNER_WINNING, "Your partner is already winning this trick.")
    elif any(map(count.ours, count.takers(card))):
        yield Reason(Why.PARTNER_LATER, "Your partner has still to play, and may win this trick.")


def _for_trumps(view: FortyFiveView, count: Count, card: Card) -> Iterator[Reason]:
    ranks = view.ranking
    trumps = ranks.sort(tuple(filter(ranks.is_trump, view.hand)))
    if trumps and count.table and ranks.is_trump(count.table[0]) and card not in trumps:
        held = named(trumps, ranks.trump)
        yield Reason(Why.RENEGE, f"You may hold back {held} when a lower trump is led.")
    best = card in trumps[:1] and not count.higher(card, count.played)
    if best and _bonus_holders(view, count) == {count.seat}:
        yield Reason(Why.BONUS, f"It also earns the {BONUS} points for the best trump.")


def _for_discard(view: FortyFiveView, thrown: Cards) -> Reason:
    kept = [card for card in view.hand if card not in thrown]
    trumps = sum(map(view.ranking.is_trump, kept))
    others = some(len(kept) - trumps, "other card")
    keeps = some(trumps, "trump") + (f" and {others}" if len(kept) > trumps else "")
    draws = HAND_SIZE - len(kept)
    if not kept and not any(map(view.ranking.is_trump, thrown)):
        return Reason(Why.DRAW, f"You have no trumps, so draw {draws} new cards.")
    return Reason(Why.DRAW, f"It keeps {keeps}, and draws {some(draws, 'card')}.")


def _trumps(view: FortyFiveView, suit: Suit) -> Cards:
    return tuple(c for c in ranking(suit, view.options.low_in_black).trumps if c in view.hand)


def _strongest(view: FortyFiveView) -> Suit:
    def strength(suit: Suit) -> int:
        ranks = ranking(suit, view.options.low_in_black)
        return sum(2 + max(0, TOP_TRUMPS - ranks.place(card)) for card in _trumps(view, suit))

    return max(SUITS, key=strength)


def _holding(view: FortyFiveView, suit: Suit) -> Reason:
    trumps, ranks = _trumps(view, suit), ranking(suit, view.options.low_in_black)
    tops = [card for card in trumps if ranks.place(card) < TOP_TRUMPS]
    which = f"with {named(tops, suit)}" if tops else "without the 5, the jack or the ace of hearts"
    text = f"In {SUIT_NAMES[suit]} you hold {some(len(trumps), 'trump')}, {which}."
    return Reason(Why.HOLDING, text)
