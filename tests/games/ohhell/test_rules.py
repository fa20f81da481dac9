"""Classic Oh Hell, from the draw to the final score."""

from random import Random

import pytest

from bot.games.ohhell import rules
from bot.games.options import BadRules
from tests.games.notation import (
    after,
    begin,
    bidding,
    calls,
    deck,
    hand,
    ohhell,
    playable,
    playing,
    refusal,
)
from tests.games.playouts import playout

DEALT = ohhell("AS 4H", "KS 3C", "QH 5D", turned="2C")
BID = bidding(DEALT, "1 1 1")


class TestFirstDealer:
    def test_the_highest_card_deals_and_aces_are_high(self):
        draw = rules.draw_for_dealer(3, iter([deck("KS AD 2C")]))
        assert draw.dealer == 1
        assert draw.rounds == (((0, "KS"), (1, "AD"), (2, "2C")),)

    def test_only_those_who_tie_draw_again(self):
        draw = rules.draw_for_dealer(4, iter([deck("2S QS 9H QD"), deck("5S 5D"), deck("3H 4H")]))
        assert draw.dealer == 3
        assert draw.rounds[1:] == (((1, "5S"), (3, "5D")), ((1, "3H"), (3, "4H")))


class TestHands:
    @pytest.mark.parametrize(
        ("players", "size"), [(3, 10), (4, 10), (5, 10), (6, 8), (7, 7), (8, 6), (9, 5), (10, 5)]
    )
    def test_the_first_hand_has_ten_cards_or_as_many_as_the_deck_allows(self, players, size):
        assert len(begin(rules, players).deal(deck()).view(0).hand) == size

    def test_hands_go_down_to_one_card_and_back_up_as_the_deal_moves_left(self):
        ends = [match for match in playout(begin(rules, 7), Random(0), 99) if match.outcome]
        assert [end.view(None).size for end in ends] == [7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7]
        assert [end.before.dealer for end in ends] == [6, 0, 1, 2, 3, 4, 5, 6, 0, 1, 2, 3, 4]
        assert [end.over for end in ends] == [False] * 12 + [True]

    @pytest.mark.parametrize("players", [2, 11])
    def test_three_to_ten_may_play(self, players):
        with pytest.raises(BadRules, match=f"Oh Hell takes 3 to 10 players, not {players}"):
            begin(rules, players)


class TestDeal:
    def test_cards_go_one_at_a_time_from_the_dealers_left(self):
        match = begin(rules, 3, cards=2).deal(deck("2S 3S 4S 5H 6H 7H"))
        hands = [match.view(seat).hand for seat in range(3)]
        assert hands == [hand("2S 5H"), hand("3S 6H"), hand("4S 7H")]

    def test_the_next_card_is_turned_for_trump(self):
        view = begin(rules, 3, cards=1).deal(deck("2S 3S 4S 9D")).view(None)
        assert (view.turned, view.trump) == ("9D", "D")


class TestBids:
    def test_bids_go_round_from_the_dealers_left(self):
        assert [bidding(DEALT, bids).waiting for bids in ("", "0", "0 0")] == [(0,), (1,), (2,)]
        assert refusal(DEALT, "1 bid 0") == "cannot bid yet: it is another player's turn"

    def test_a_bid_is_from_nothing_to_the_hand_size_and_nobody_passes(self):
        assert calls(DEALT, 0) == "0 1 2"
        assert refusal(DEALT, "0 bid 3") == "must bid from 0 to 2"
        assert refusal(DEALT, "0 pass") == "cannot pass in Oh Hell"

    def test_no_card_is_played_until_all_have_bid(self):
        assert refusal(bidding(DEALT, "0 0"), "0 play AS") == "cannot play until everyone has bid"


class TestHook:
    def test_the_dealer_may_not_make_the_bids_add_up(self):
        match = bidding(DEALT, "1 0")
        assert calls(match, 2) == "0 2"
        assert refusal(match, "2 bid 1") == "cannot bid 1: the bids may not add up to 2"

    def test_the_dealer_is_free_when_the_others_have_overbid(self):
        assert calls(bidding(DEALT, "2 1"), 2) == "0 1 2"

    def test_it_binds_nobody_but_the_dealer(self):
        assert calls(bidding(DEALT, "1"), 1) == "0 1 2"


class TestChangingABid:
    def test_a_bid_may_change_until_the_next_player_bids(self):
        match = after(DEALT, "0 bid 1, 0 bid 2, 0 bid 0")
        assert (match.view(None).bids, match.waiting) == ((0, None, None), (1,))
        reason = refusal(after(match, "1 bid 0"), "0 bid 1")
        assert reason == "cannot change that bid: the next player has bid"

    def test_a_change_names_a_different_number(self):
        assert calls(bidding(DEALT, "1"), 0) == "0 2"

    def test_the_dealer_may_change_until_the_first_card_and_is_not_awaited(self):
        assert after(BID, "2 bid 2").view(None).bids == (1, 1, 2)
        assert BID.waiting == (0,)
        assert refusal(playing(BID, "AS"), "2 bid 2") == "cannot bid now: play has begun"

    def test_the_hook_binds_the_dealers_change(self):
        assert calls(BID, 2) == "2"

    def test_the_hook_follows_a_changed_bid(self):
        assert calls(after(DEALT, "0 bid 0, 1 bid 0, 1 bid 2"), 2) == "1 2"


class TestPlay:
    def test_the_dealers_left_leads_any_card_even_a_trump(self):
        match = bidding(ohhell("AS 4H", "KS 3C", "QH 5D", turned="2S"), "0 0 0")
        assert [playable(match, seat) for seat in range(3)] == [hand("AS 4H"), (), ()]

    def test_a_player_must_follow_suit_rather_than_trump(self):
        match = playing(BID, "AS")
        assert playable(match, 1) == hand("KS")
        assert refusal(match, "1 play 3C") == "must follow spades"

    def test_a_player_who_cannot_follow_need_not_trump(self):
        assert playable(playing(BID, "4H"), 1) == hand("KS 3C")

    @pytest.mark.parametrize(
        ("trick", "winner"),
        [("KS AS 2S", 1), ("9S TS JS", 2), ("3S AH AD", 0), ("AS 3C KS", 1), ("AS 3C 4C", 2)],
    )
    def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(self, trick, winner):
        match = playing(bidding(ohhell(*trick.split(), turned="2C"), "0 0 0"), trick)
        assert match.view(None).tricks[0].winner == winner

    def test_the_winner_leads_next(self):
        assert playing(BID, "4H 3C QH").waiting == (1,)


class TestScore:
    def test_a_trick_is_a_point_and_an_exact_bid_ten_more(self):
        match = playing(bidding(DEALT, "1 2 0"), "AS KS 5D 4H 3C QH")
        assert match.standing.scores == (11, 1, 10)

    def test_the_highest_total_wins_after_the_last_hand(self):
        match = playing(bidding(ohhell("AS", "KS", "QS", scores=(0, 12, 0)), "1 1 1"), "AS KS QS")
        assert (match.standing.scores, match.winners) == ((11, 12, 0), (1,))

    def test_a_tie_is_shared(self):
        assert playing(bidding(ohhell("AS", "KS", "QS"), "0 0 0"), "AS KS QS").winners == (1, 2)
