"""Which card wins, and which may be played."""

import pytest

from bot.games.cards import SUITS, in_order
from bot.games.fortyfive.options import FortyFiveOptions
from bot.games.fortyfive.ranking import bad_card, ranking
from tests.games.fortyfive.deals import HANDS, leading
from tests.games.notation import cards, fortyfive, hand, playable, playing, refusal


def order(suit, trump, low_in_black=False):
    """The ranks of a suit, best first. The ace of hearts is written in full."""
    best_first = ranking(trump, low_in_black).suits[suit]
    return " ".join(card if card == "AH" else card[0] for card in best_first)


def winner(trick, trump, low_in_black=False):
    return ranking(trump, low_in_black).best(cards(trick))


def allowed(held, trick, trump="S", **rules):
    options, held = FortyFiveOptions.read(rules), cards(held)
    return in_order(card for card in held if not bad_card(options, trump, held, cards(trick), card))


class TestRank:
    @pytest.mark.parametrize("trump", "SCD")
    def test_trumps_run_five_jack_ace_of_hearts_ace_and_down(self, trump):
        assert order(trump, trump) == "5 J AH A K Q T 9 8 7 6 4 3 2"

    def test_hearts_as_trump_have_one_ace(self):
        assert order("H", "H") == "5 J AH K Q T 9 8 7 6 4 3 2"

    @pytest.mark.parametrize("suit", "SCD")
    def test_a_plain_suit_runs_from_the_king_down_to_the_ace(self, suit):
        assert order(suit, trump="H") == "K Q J T 9 8 7 6 5 4 3 2 A"

    def test_plain_hearts_have_no_ace(self):
        assert order("H", trump="S") == "K Q J T 9 8 7 6 5 4 3 2"

    @pytest.mark.parametrize("suit", "SC")
    def test_low_in_black_turns_the_black_numbers_over(self, suit):
        assert order(suit, suit, low_in_black=True) == "5 J AH A K Q 2 3 4 6 7 8 9 T"
        assert order(suit, "D", low_in_black=True) == "K Q J A 2 3 4 5 6 7 8 9 T"

    @pytest.mark.parametrize("suit", "HD")
    def test_low_in_black_leaves_the_red_suits_alone(self, suit):
        for trump in SUITS:
            assert order(suit, trump, low_in_black=True) == order(suit, trump)

    def test_a_hand_is_sorted_with_trumps_first(self):
        assert ranking("D", False).sort(cards("KS 2D AS AH 5D")) == cards("5D AH 2D KS AS")


class TestWinningATrick:
    def test_the_highest_trump_wins(self):
        assert winner("KD 2S QD JD", trump="S") == "2S"
        assert winner("KH AS AH 3S", trump="S") == "AH"
        assert winner("AH JS 5S 5H", trump="S") == "5S"

    def test_with_no_trump_played_the_highest_of_the_suit_led_wins(self):
        assert winner("AD KC 2D KH", trump="S") == "2D"

    def test_low_in_black_changes_who_wins(self):
        assert winner("9C 3C", trump="H") == "9C"
        assert winner("9C 3C", trump="H", low_in_black=True) == "3C"


class TestFollowing:
    def test_any_card_may_be_led(self):
        assert allowed("5S AH 3D", trick="") == hand("5S AH 3D")

    def test_a_player_must_follow_suit_rather_than_trump(self):
        assert allowed("2S 3D 9D KC", trick="KD") == hand("3D 9D")

    def test_a_player_who_cannot_follow_may_trump_or_throw_off(self):
        assert allowed("2S KC", trick="KD") == hand("2S KC")

    def test_leading_the_ace_of_hearts_leads_trump(self):
        assert allowed("2S KH", trick="AH") == hand("2S")
        assert allowed("2D KH", trick="AH") == hand("2D KH")

    def test_a_trump_lead_calls_for_the_ace_of_hearts(self):
        assert allowed("AH KD", trick="2S") == hand("AH")

    def test_a_plain_heart_never_calls_for_the_ace_of_hearts(self):
        assert allowed("AH KD", trick="2H") == hand("AH KD")
        assert allowed("AH 3H", trick="2H") == hand("3H")

    def test_or_trump_lets_a_player_trump_instead_of_following(self):
        assert allowed("2S AH 3D KC", trick="KD", follow="or_trump") == hand("2S AH 3D")

    def test_free_lets_a_player_answer_a_plain_lead_with_anything(self):
        assert allowed("2S 3D KC", trick="KD", follow="free") == hand("2S 3D KC")

    @pytest.mark.parametrize("follow", ["strict", "or_trump", "free"])
    def test_a_trump_lead_always_calls_for_a_trump(self, follow):
        assert allowed("2S 3D KC", trick="KS", follow=follow) == hand("2S")

    def test_the_table_holds_players_to_it_and_says_why(self):
        match = leading(fortyfive(*HANDS, follow="or_trump"), "pass pass pass 5")
        assert playable(playing(match, "KD"), 1) == hand("KS 2S QD")
        assert refusal(playing(match, "KD"), "1 play 3C") == "must follow diamonds or play a trump"
        assert refusal(playing(match, "AS"), "1 play 3C") == "must play a trump"


class TestRenege:
    @pytest.mark.parametrize("top", ["5S", "JS", "AH"])
    def test_a_top_trump_may_be_held_back_from_a_lower_lead_only_by_option(self, top):
        assert allowed(f"{top} 3D", trick="AS", renege=True) == hand(f"{top} 3D")
        assert allowed(f"{top} 3D", trick="AS") == hand(top)

    @pytest.mark.parametrize(("top", "led"), [("JS", "5S"), ("AH", "5S"), ("AH", "JS")])
    def test_a_higher_lead_forces_it(self, top, led):
        assert allowed(f"{top} 3D", trick=led, renege=True) == hand(top)

    def test_the_five_is_never_forced(self):
        assert allowed("5S 3D", trick="JS", renege=True) == hand("5S 3D")

    def test_a_higher_trump_played_later_forces_nothing(self):
        assert allowed("JS 3D", trick="2S 5S", renege=True) == hand("JS 3D")

    def test_any_other_trump_still_obliges_a_trump(self):
        assert allowed("5S 2S 3D", trick="KS", renege=True) == hand("5S 2S")
        assert allowed("5S AH 3D", trick="JS", renege=True) == hand("5S AH")

    def test_the_fourth_trump_has_no_such_right(self):
        assert allowed("AS 3D", trick="2S", renege=True) == hand("AS")
        assert allowed("KH 3D", trick="2H", trump="H", renege=True) == hand("KH")
