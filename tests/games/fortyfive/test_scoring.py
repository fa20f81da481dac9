"""Points, scores and going out."""

from tests.games.fortyfive.deals import SWEEP, leading, played_out, split, sweep
from tests.games.notation import fortyfive, playing

SIX_HANDS = (*SWEEP, "7H 8H 9H TH JH", "7D 8D 9D TD JD")


def taken(match):
    return tuple(line.taken for line in match.outcome.lines)


class TestPoints:
    def test_a_trick_is_five_and_the_highest_trump_five_more(self):
        assert taken(split("5 pass pass pass")) == (25, 5, 25, 5)

    def test_the_bonus_goes_to_the_highest_trump_played_however_low(self):
        match = fortyfive("KH QH JH TH 9H", "2S 2D 3D 4D 6D", teams="solo")
        match = playing(leading(match, "pass 5"), "KH 2D QH 3D JH 4D TH 6D 9H 2S")
        assert taken(match) == (20, 10)

    def test_the_ace_of_hearts_can_earn_the_bonus(self):
        match = fortyfive("AS KS QS TS 9S", "AH 2D 3D 4D 6D", teams="solo")
        assert taken(played_out(leading(match, "pass 5"))) == (20, 10)

    def test_nobody_gets_the_bonus_if_no_trump_is_played(self):
        match = fortyfive("KH QH JH TH 9H", "7D 2D 3D 4D 6D", teams="solo")
        assert taken(played_out(leading(match, "pass 5"))) == (25, 0)


class TestScore:
    def test_a_made_bid_scores_all_that_the_side_took(self):
        assert split("15 pass pass pass").standing.scores == (25, 5, 25, 5)

    def test_taking_exactly_the_bid_makes_it(self):
        assert split("25 pass pass pass").standing.scores == (25, 5, 25, 5)

    def test_a_failed_bid_is_lost_even_below_zero_and_the_others_keep_theirs(self):
        assert split("pass pass pass 10").standing.scores == (25, -10, 25, -10)

    def test_a_partners_tricks_count_towards_the_bid(self):
        lines = sweep("pass pass 20 pass").outcome.lines
        assert (lines[2].bid, lines[2].tricks, lines[2].made) == (20, 0, True)

    def test_thirty_made_scores_sixty(self):
        assert sweep("30").standing.scores == (60, 0, 60, 0)

    def test_thirty_failed_loses_thirty(self):
        assert sweep("pass 30").standing.scores == (30, -30, 30, -30)

    def test_thirty_taken_on_a_lower_bid_scores_thirty(self):
        assert sweep("25 pass pass pass").standing.scores == (30, 0, 30, 0)

    def test_without_thirty_for_sixty_it_scores_thirty(self):
        assert sweep("30", thirty_for_sixty=False).standing.scores == (30, 0, 30, 0)

    def test_a_dealer_who_holds_answers_for_the_bid(self):
        assert sweep("20 pass pass hold pass", hold=True).standing.scores == (30, -20, 30, -20)

    def test_six_score_as_three_pairs_or_two_threes(self):
        def scores(teams):
            match = leading(fortyfive(*SIX_HANDS, teams=teams), "pass 30")
            return played_out(match).standing.scores

        assert scores("pairs") == (30, -30, 0, 30, -30, 0)
        assert scores("threes") == (30, -30, 30, -30, 30, -30)

    def test_the_deal_moves_left(self):
        assert sweep("30").standing.dealer == 0


class TestWinning:
    def test_the_game_is_to_120(self):
        assert split("5 pass pass pass", scores=(90, 0, 90, 0)).winners == ()
        assert split("5 pass pass pass", scores=(95, 0, 95, 0)).winners == (0, 2)

    def test_a_side_that_makes_its_bid_goes_out_ahead_of_a_higher_score(self):
        match = split("pass pass pass 5", scores=(115, 115, 115, 115))
        assert (match.standing.scores, match.winners) == ((140, 120, 140, 120), (1, 3))

    def test_another_side_goes_out_if_the_bidder_does_not(self):
        assert split("25 pass pass pass", scores=(0, 115, 0, 115)).winners == (1, 3)

    def test_of_two_other_sides_the_higher_wins(self):
        assert split("pass pass pass 10", teams="solo", scores=(100, 120, 120, 0)).winners == (0,)

    def test_if_they_tie_play_goes_on(self):
        match = split("pass pass pass 10", teams="solo", scores=(95, 120, 120, 0))
        assert (match.standing.scores, match.over) == ((120, 120, 120, -10), False)

    def test_the_target_may_be_moved(self):
        assert sweep("5 pass pass pass", target=30).winners == (0, 2)
        assert sweep("30", target=250, scores=(185, 0, 185, 0)).winners == ()

    def test_with_bid_to_win_the_other_sides_stop_five_short(self):
        match = split("pass pass pass 10", bid_to_win=True, scores=(100, 0, 100, 0))
        assert (match.standing.scores, match.over) == ((115, -10, 115, -10), False)

    def test_with_bid_to_win_the_bidders_side_still_goes_out(self):
        match = split("5 pass pass pass", bid_to_win=True, target=60, scores=(40, 55, 40, 55))
        assert (match.standing.scores, match.winners) == ((65, 55, 65, 55), (0, 2))
