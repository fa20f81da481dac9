"""Bids, holds and the options that bend them. Seat 3 deals."""

import pytest

from bot.games.fortyfive.view import Phase
from tests.games.notation import bidding, calls, fortyfive, refusal


def contract(match):
    """Who won the auction, and at what."""
    view = match.view(None)
    assert view.phase is Phase.TRUMP
    return view.auction.bidder, view.auction.bid


def choices(auction, **options):
    """The seat that is to call, and what it may say."""
    match = bidding(fortyfive(**options), auction)
    (seat,) = match.waiting
    return seat, calls(match, seat)


class TestBids:
    def test_the_dealers_left_passes_or_bids_in_fives_up_to_thirty(self):
        assert choices("") == (0, "pass 5 10 15 20 25 30")
        for move in "0 bid 0", "0 bid 12", "0 bid 35":
            assert refusal(fortyfive(), move) == "must bid a multiple of 5 from 5 to 30"

    def test_nobody_calls_out_of_turn(self):
        assert refusal(fortyfive(), "1 pass") == "cannot bid yet: it is another player's turn"

    def test_a_bid_must_be_higher_than_the_last(self):
        assert choices("20 pass") == (2, "pass 25 30")
        assert refusal(bidding(fortyfive(), "20"), "1 bid 20") == "must bid more than 20"

    def test_the_auction_goes_round_once(self):
        assert contract(bidding(fortyfive(), "5 10 pass 15")) == (3, 15)

    def test_a_bid_of_thirty_ends_it(self):
        assert contract(bidding(fortyfive(), "5 30")) == (1, 30)

    @pytest.mark.parametrize("lowest", [10, 15, 20])
    def test_min_bid_sets_the_lowest_bid(self, lowest):
        assert choices("", min_bid=lowest)[1].startswith(f"pass {lowest} ")


class TestWhenAllPass:
    def test_the_hand_is_thrown_in_and_the_deal_moves_left(self):
        match = bidding(fortyfive(scores=(10, 20, 10, 20)), "pass pass pass pass")
        assert match.outcome.lines == ()
        assert match.standing == match.before._replace(dealer=0)

    def test_a_bagged_dealer_must_bid(self):
        assert choices("pass pass pass", all_pass="bagged") == (3, "5 10 15 20 25 30")

    def test_the_dealer_is_not_bagged_once_anyone_has_bid(self):
        assert choices("25 pass pass", all_pass="bagged") == (3, "pass 30")


class TestHold:
    dealt = fortyfive(hold=True)

    def test_there_is_no_hold_in_classic(self):
        match = bidding(fortyfive(), "15 pass pass")
        assert refusal(match, "3 hold") == "cannot hold under these rules"

    def test_the_dealer_may_pass_hold_or_raise(self):
        assert choices("20 pass pass", hold=True) == (3, "pass hold 25 30")
        assert contract(bidding(self.dealt, "20 pass pass 25")) == (3, 25)

    def test_only_the_dealer_holds_and_only_a_bid(self):
        assert refusal(bidding(self.dealt, "15"), "1 hold") == "cannot hold: only the dealer may"
        unopened = bidding(self.dealt, "pass pass pass")
        assert refusal(unopened, "3 hold") == "cannot hold: nobody has bid"

    def test_the_player_held_may_raise_or_pass(self):
        assert choices("10 15 pass hold", hold=True) == (1, "pass 20 25 30")
        assert contract(bidding(self.dealt, "10 15 pass hold pass")) == (3, 15)

    def test_after_a_raise_the_dealer_may_only_hold_again_or_pass(self):
        assert choices("15 pass pass hold 20", hold=True) == (3, "pass hold")
        assert contract(bidding(self.dealt, "15 pass pass hold 20 pass")) == (0, 20)

    def test_a_second_hold_goes_back_to_the_same_player(self):
        assert choices("15 pass pass hold 20 hold", hold=True) == (0, "pass 25 30")
        assert contract(bidding(self.dealt, "15 pass pass hold 20 hold pass")) == (3, 20)

    def test_thirty_goes_straight_to_the_dealer(self):
        assert choices("30", hold=True) == (3, "pass hold")
        assert contract(bidding(self.dealt, "30 pass")) == (0, 30)

    @pytest.mark.parametrize("auction", ["30 hold", "25 pass pass hold 30 hold"])
    def test_holding_thirty_ends_the_auction(self, auction):
        assert contract(bidding(self.dealt, auction)) == (3, 30)

    def test_the_dealers_own_thirty_ends_it(self):
        assert contract(bidding(self.dealt, "25 pass pass 30")) == (3, 30)


class TestTwentyAt100:
    def choices(self, auction, **options):
        return choices(auction, twenty_at_100=True, scores=(95, 100, 95, 100), **options)[1]

    def test_a_side_with_100_may_not_bid_less_than_twenty(self):
        assert self.choices("") == "pass 5 10 15 20 25 30"
        assert self.choices("pass") == "pass 20 25 30"

    def test_nor_may_it_hold_less(self):
        assert self.choices("15 pass pass", hold=True) == "pass 20 25 30"
        assert self.choices("20 pass pass", hold=True) == "pass hold 25 30"

    def test_it_binds_a_bagged_dealer(self):
        assert self.choices("pass pass pass", all_pass="bagged") == "20 25 30"

    def test_in_classic_the_score_does_not_limit_a_bid(self):
        assert choices("", scores=(115, 0, 115, 0))[1] == "pass 5 10 15 20 25 30"
