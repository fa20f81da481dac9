"""Oh Hell's computers avoid the plain blunders."""

import pytest

from bot.ai.computer import Level
from bot.ai.ohhell import computer, forehead
from tests.games.notation import bidding, ohhell, playing

every_level = pytest.mark.parametrize("level", Level)


def view_of(match):
    return match.view(match.waiting[0])


def choices(match, level):
    return {computer.choose(view_of(match), level, seed) for seed in range(5)}


@every_level
def test_the_top_trump_never_bids_zero(level):
    match = ohhell("AC 2H 3D", "4H 5H 6H", "4D 5D 6D", "4S 5S 6S")
    assert "bid 0" not in choices(match, level)


@every_level
def test_the_king_of_trumps_is_the_top_trump_when_the_ace_is_turned(level):
    assert choices(ohhell("KC", "4H", "4D", "4S", turned="AC"), level) == {"bid 1"}


@every_level
def test_a_hooked_dealer_with_the_top_trump_bids_over_and_not_under(level):
    match = ohhell("4H 5H 6H", "4D 5D 6D", "4S 5S 6S", "AC 2H 3D")
    assert choices(bidding(match, "1 1 0"), level) == {"bid 2"}


@every_level
def test_a_dealer_hooked_out_of_its_sure_trick_still_bids(level):
    assert choices(bidding(ohhell("4H", "4D", "AC"), "0 0"), level) == {"bid 0"}


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.EXPERT])
def test_a_hand_of_low_plain_cards_bids_zero(level):
    match = ohhell("AC KH 9D", "2H 3D 2S", "4D 5D 6D", "4S 5S 6S")
    assert choices(bidding(match, "1"), level) == {"bid 0"}


@every_level
def test_a_bid_already_made_ducks_the_trick(level):
    match = bidding(ohhell("9H 2D 3D", "4H 5D 6D", "5H 7D 8D", "KH 2H 2S"), "1 1 0 0")
    assert choices(playing(match, "9H 4H 5H"), level) == {"play 2H"}


@every_level
def test_a_bid_already_made_does_not_trump_in(level):
    match = bidding(ohhell("9H 2D 3D", "4H 5D 6D", "5H 7D 8D", "3C 4S 2S"), "1 1 0 0")
    assert "play 3C" not in choices(playing(match, "9H 4H 5H"), level)


@every_level
def test_a_bid_that_needs_every_trick_takes_this_one(level):
    match = bidding(ohhell("9H 2D", "4H 5D", "5H 7D", "KH 2H"), "1 0 0 2")
    assert choices(playing(match, "9H 4H 5H"), level) == {"play KH"}


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.EXPERT])
def test_a_ducking_player_sheds_the_most_dangerous_loser(level):
    match = bidding(ohhell("AH 2D 3D", "4H 5D 6D", "5H 7D 8D", "KH 2H 2S"), "1 1 0 0")
    assert choices(playing(match, "AH 4H 5H"), level) == {"play KH"}


@every_level
def test_nobody_bids_on_a_forehead_against_the_top_trump(level):
    assert choices(ohhell("KC", "AC", "4D", forehead=True), level) == {"bid 0"}


def test_the_expert_reads_its_forehead_card_from_the_bids_of_those_who_see_it():
    match = ohhell("2H", "KC", "4D", "3S", forehead=True, hook=False)
    hopeful, hopeless = (view_of(bidding(match, bid)) for bid in "10")
    by_sight = forehead.chance_by_sight(hopeful)
    assert forehead.chance_of_trick(hopeful) < by_sight < forehead.chance_of_trick(hopeless)
