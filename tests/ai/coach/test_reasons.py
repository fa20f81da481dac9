"""Every kind of reason, and every certainty, held to the cards that were really dealt.

Nothing here asks a network, so thousands of positions take a moment.
"""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from bot.ai.coach import fortyfive as fortyfive_coach
from bot.ai.coach import ohhell as ohhell_coach
from bot.ai.coach.reasons import Why
from bot.games.cards import PACK, SUIT_NAMES
from bot.games.fortyfive import rules as fortyfive
from bot.games.fortyfive.ranking import ranking
from bot.games.fortyfive.scoring import highest_trump
from bot.games.moves import cards_of
from bot.games.ohhell import rules as ohhell
from tests.ai.games import any_table, played_out
from tests.games import notation
from tests.games.playouts import played_cards, shuffled, twin

COACHES = {ohhell: ohhell_coach.COACH, fortyfive: fortyfive_coach.COACH}
RANKS = {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "10": "T"}
SUITS = {name: suit for suit, name in SUIT_NAMES.items()}


class Truth:
    """One move of a hand played at random, seen with every card face up."""

    def __init__(self, step, end):
        self.step, self.seat, self.end = step, step.seat, end
        self.coach, self.view = COACHES[step.before.rules], step.before.view(step.seat)
        self.hands = step.before.state.play.hands
        self.hand, self.table = self.hands[self.seat], self.view.trick.cards
        self.others = [c for seat, hand in enumerate(self.hands) if seat != self.seat for c in hand]
        self.is_ohhell = step.before.rules is ohhell
        self.ranks = self.ranking(self.view.trump)
        if self.view.playing:
            self.card = cards_of(step.move)[0]
            self.legal = [cards_of(move)[0] for move in self.view.legal]

    def ranking(self, trump):
        if self.is_ohhell or not trump:
            return ohhell_coach.AcesHigh(trump)
        return ranking(trump, self.view.options.low_in_black)

    def beats(self, card, other):
        same = self.ranks.suit_of(card) == self.ranks.suit_of(other)
        return same and card != other and self.ranks.best((other, card)) == card

    def above(self, cards):
        return [each for each in cards if self.beats(each, self.card)]

    def below(self, cards):
        return [each for each in cards if self.beats(self.card, each)]

    def leads(self, card):
        return self.ranks.best((*self.table, card)) == card

    def partner(self, seat):
        return seat != self.seat and self.view.sides[seat] == self.view.sides[self.seat]

    def trumps(self, cards):
        return [card for card in cards if self.ranks.is_trump(card)]

    @property
    def made(self):
        bidder = self.seat if self.is_ohhell else self.end.state.auction.bidder
        return self.end.outcome.lines[bidder].made


def numbers(text):
    return [int(word) if word.isdigit() else 0 for word in re.findall(r"\b(\d+|no|none)\b", text)]


def cards_named(text, suit):
    found = re.findall(r"[Tt]he (\d+|jack|queen|king|ace)(?: of (\w+))?", text)
    return {RANKS.get(rank, rank) + SUITS.get(other, suit) for rank, other in found}


def best_left(t, text):
    gone = cards_named(text, t.ranks.suit_of(t.card))
    if "gone" in text and not set(t.above(PACK)) <= set(played_cards(t.step.before)):
        return False
    whole = not t.above(PACK) if "of all" in text else not gone or gone == set(t.above(PACK))
    return whole and not t.above(t.others) and ("trump" in text) == t.ranks.is_trump(t.card)


def tricks_needed(t, text):
    need = t.view.bids[t.seat] - t.view.won[t.seat]
    if "no longer" in text:
        return need < 0 or need > len(t.hand)
    return need == (len(t.hand) if "every" in text else numbers(text)[0])


def sure_tricks(t, text):
    took = t.end.view(None).won[t.seat]
    if t.view.playing:
        return took >= t.view.bids[t.seat]
    return numbers(text)[0] == len(t.trumps(t.hand)) and took >= numbers(text)[1]


def holding(t, text):
    if t.is_ohhell:
        plain = [card[0] for card in t.hand if card[1] != t.view.trump]
        tops = [plain.count(rank) for rank in "AK" if rank in plain] or [0] * bool(plain)
        return numbers(text) == [len(t.trumps(t.hand))] * bool(t.view.trump) + tops
    suit = SUITS[text.split()[1]]
    trumps = t.ranking(suit).trumps
    held = {card for card in t.hand if card in trumps}
    tops = set() if "without" in text else cards_named(text, suit)
    return numbers(text)[0] == len(held) and tops == held & set(trumps[:3])


def forehead(t, text):
    state, wins = t.step.before.state, 0
    could = [card for card in PACK if card not in (*t.others, state.turned)]
    order = [(t.view.standing.dealer + 1 + step) % len(t.hands) for step in range(len(t.hands))]
    for card in could:
        trick = tuple(card if seat == t.seat else t.hands[seat][0] for seat in order)
        wins += t.ranks.best(trick) == card
    return numbers(text) == [len(could), wins]


def draw(t, text):
    kept = [card for card in t.hand if card not in cards_of(t.step.move)]
    return (numbers(text)[0], numbers(text)[-1]) == (len(t.trumps(kept)), 5 - len(kept))


def others_bids(t):
    return sum(bid or 0 for bid in t.step.before.state.bids)


def later(t):
    return [(t.seat + step) % len(t.hands) for step in range(1, len(t.hands) - len(t.table))]


def ahead(t):
    return next(s for s, card in t.view.trick.plays(len(t.hands)) if card == t.ranks.best(t.table))


IS_TRUE = {
    Why.ONLY_MOVE: lambda t, _: t.step.before.legal(t.seat) == (t.step.move,),
    Why.BEST_LEFT: best_left,
    Why.LOWEST_LEFT: lambda t, _: not t.table and not t.below(t.others),
    Why.CHEAPEST_WINNER: lambda t, text: (
        t.leads(t.card)
        and ("wins" in text) != bool(later(t))
        and not any(map(t.leads, t.below(t.legal)))
    ),
    Why.HIGHEST_LOSER: lambda t, _: not t.leads(t.card) and all(map(t.leads, t.above(t.legal))),
    Why.CANNOT_WIN: lambda t, _: not any(map(t.leads, t.legal)),
    Why.CANNOT_DUCK: lambda t, _: all(map(t.leads, t.legal)),
    Why.RUFF: lambda t, text: (
        t.ranks.is_trump(t.card)
        and ("no " in text) != (t.table[0][1] in map(t.ranks.suit_of, t.hand))
    ),
    Why.LAST_OF_SUIT: lambda t, _: not t.above(t.hand) and not t.below(t.hand),
    Why.LEADS_TRUMP: lambda t, _: not t.table and t.ranks.is_trump(t.card),
    Why.KEEPS_TRUMPS: lambda t, _: t.trumps(t.legal) and not t.ranks.is_trump(t.card),
    Why.HIGHEST_HELD: lambda t, text: (
        not t.above(t.hand) and ("only" in text) != bool(t.below(t.hand))
    ),
    Why.LOWEST_HELD: lambda t, _: not t.below(t.hand),
    Why.KEEPS_BOTH: lambda t, _: t.above(t.hand) and t.below(t.hand),
    Why.TRICKS_NEEDED: tricks_needed,
    Why.SURE_TRICKS: sure_tricks,
    Why.HOLDING: holding,
    Why.HOOKED: lambda t, text: (
        f"bid {numbers(text)[0]}" not in t.view.legal and numbers(text)[0] <= t.view.size
    ),
    Why.OVERBID: lambda t, text: numbers(text) == [others_bids(t), t.view.size],
    Why.FOREHEAD: forehead,
    Why.PARTNER_WINNING: lambda t, _: t.partner(ahead(t)) and not t.leads(t.card),
    Why.PARTNER_LATER: lambda t, _: any(map(t.partner, later(t))),
    Why.BONUS: lambda t, _: (
        highest_trump(t.ranks, t.end.view(None).tricks, len(t.hands)) == (t.seat, t.card)
    ),
    Why.RENEGE: lambda t, text: (
        t.view.options.renege and cards_named(text, t.view.trump) == set(t.trumps(t.hand))
    ),
    Why.PARTNER_BID: lambda t, _: t.partner(t.view.auction.bidder),
    Why.DRAW: draw,
}


def deals(rules):
    """Mostly at random. The set ones give the rarest reasons, whichever card is played."""
    for seed in range(64):
        random = Random(seed)
        fixed = {"cards": random.randint(1, 6)} if rules is ohhell else {}
        yield any_table(rules, random, **fixed).deal(shuffled(random))
    if rules is ohhell:
        yield notation.bidding(notation.ohhell("2H 2S", "KH 3H", "4D 5D"), "0 0 0")
        yield notation.bidding(notation.ohhell("4H 3H", "KH 5H", "4D 5D"), "1 0 0")
        yield notation.bidding(notation.ohhell("4H 3H", "KH 5H", "4D 5D"), "0 0")
        yield notation.ohhell("KC", "AC", "4D", forehead=True)
    else:
        hands = ("2S 3S 4S 6S 7S", "5S 7C 8C 4D 6D")
        match = notation.fortyfive(*hands, teams="solo", renege=True, lead="bidder")
        match = notation.in_turn(match, "bid 5", "pass", "trump S", "discard", "discard")
        yield from [match] * 3


@cache
def positions(rules):
    found, random = [], Random(0)
    for match in deals(rules):
        # Otherwise nearly every auction would race to the top.
        steps = played_out(
            match, lambda v: random.choice(v.legal[: 2 if "pass" in v.legal else None])
        )
        seen = (step for step in steps if step.move in step.before.view(step.seat).legal)
        found += [Truth(step, steps[-1].after) for step in seen]
    return found


def test_every_kind_of_reason_is_true_of_the_real_cards():
    given = Counter()
    for t in (*positions(ohhell), *positions(fortyfive)):
        for why, text in t.coach.reasons(t.view, t.step.move):
            assert IS_TRUE[why](t, text), (text, t.step.move, t.view)
            given[why] += 1
    assert given.keys() == set(Why)
    assert given.total() > 3000


@pytest.mark.parametrize("rules", COACHES, ids=lambda rules: rules.KEY)
def test_what_is_called_certain_comes_true_under_random_play(rules):
    said = Counter()
    for t in positions(rules):
        if t.view.playing or t.is_ohhell:
            bid, trick = t.coach.certain(t.view, t.step.move)
            said.update([("bid", bid), ("trick", trick)])
            assert bid in (None, t.made), (t.step.move, t.view)
        if t.view.playing:
            taker = t.end.view(None).tricks[len(t.view.tricks)].winner
            assert trick in (None, taker == t.seat or t.partner(taker)), (t.step.move, t.view)
            assert trick is not None or later(t)
    assert min(said[what, answer] for what in ("bid", "trick") for answer in (True, False)) > 30


@pytest.mark.parametrize("rules", COACHES, ids=lambda rules: rules.KEY)
def test_a_twin_with_other_hidden_cards_gets_the_same_hint(rules):
    random = Random(0)
    for t in positions(rules)[::150]:
        other = twin(t.step.before, t.seat, random).view(t.seat)
        assert t.coach.hint(other) == t.coach.hint(t.view)


def test_odds_are_never_given_for_a_bid_that_the_card_has_just_lost():
    for t in positions(ohhell):
        if t.view.playing:
            need = t.view.bids[t.seat] - t.step.after.view(None).won[t.seat]
            may_take_this = t.leads(t.card) and bool(later(t))
            if not 0 <= need <= len(t.hand) - 1 + may_take_this:
                assert t.coach.certain(t.view, t.step.move).bid is False


def test_the_ace_of_trumps_wins_for_certain():
    match = notation.bidding(notation.ohhell("AC KC", "4H 5H", "4D 5D"), "2 0 1")
    said = COACHES[ohhell].hint(match.view(0)).reason
    assert "It takes this trick for certain. Your bid is then made for certain." in said


def test_a_trump_is_the_best_left_once_those_above_it_have_gone():
    match = notation.fortyfive("5S AH 3C 4C 6C", "JS 7D 2D 3D 4D", teams="solo", lead="bidder")
    match = notation.in_turn(match, "bid 5", "pass", "trump S", "discard", "discard")
    (reason,) = COACHES[fortyfive].reasons(notation.playing(match, "5S JS").view(0), "play AH")
    assert reason.text == "The 5 and the jack have gone, so this is the best trump left."


@pytest.mark.parametrize(("call", "certain"), [("bid 20", True), ("bid 25", None)])
def test_the_three_top_trumps_are_sure_of_twenty_and_no_more(call, certain):
    match = notation.fortyfive("5S JS AH 2C 3D", "6C 7C 8C 4D 6D", teams="solo")
    coach = COACHES[fortyfive]
    assert coach.certain(match.view(0), call).bid is certain
    (said,) = coach.forecast(match.view(0), call, coach.expert.verdicts(match.view(0), [call]))
    assert ("for certain with spades as trump" in said) == bool(certain)
    match = notation.in_turn(match, call, "pass")
    assert coach.certain(match.view(0), "trump S").bid is certain
    match = notation.in_turn(match, "trump S")
    assert coach.certain(match.view(0), "discard 2C 3D").bid is certain
    assert coach.certain(match.view(0), "discard JS").bid is None


def test_the_five_of_trumps_is_sure_to_stop_a_bid_of_twenty_five():
    match = notation.fortyfive("6C 7C 8C 4D 6D", "5S 2H 3H 2C 3D", teams="solo")
    view = notation.in_turn(match, "bid 25", "pass", "trump S").view(1)
    assert "Their bid of 25 then fails for certain." in COACHES[fortyfive].hint(view).reason
