"""Forty-Five's computers avoid the plain blunders, and play to partner and score."""

import pytest

from bot.ai.computer import Level
from bot.ai.fortyfive import computer
from bot.ai.fortyfive.position import position
from bot.ai.fortyfive.slots import ranked
from bot.ai.position import mask_of
from bot.games.match import Match
from bot.games.moves import cards_of
from tests.games.notation import bidding, fortyfive, in_turn, playing

every_level = pytest.mark.parametrize("level", Level)
strong_levels = pytest.mark.parametrize("level", [Level.MEDIUM, Level.EXPERT])
JUNK = ("2C 3C 4C 2D 3D", "6C 7C 8C 4D 6D", "9C TC 7D 8D 9D")


def view_of(match):
    return match.view(match.waiting[0])


def choices(match, level):
    return {computer.choose(view_of(match), level, seed) for seed in range(5)}


def spades(*held, **options):
    """Seat 3 has bid 20 in spades, everyone has kept five cards, and seat 0 leads."""
    match = bidding(fortyfive(*held, **options), "pass pass pass 20")
    return in_turn(match, "trump S", *["discard"] * 4)


def at_scores(match, ours, theirs):
    standing = match.before._replace(scores=(theirs, ours) * 2)
    return Match(match.rules, match.options, standing).deal(match.state.deck)


@every_level
@pytest.mark.parametrize("follow", ["strict", "or_trump", "free"])
def test_no_top_trump_is_spent_last_on_a_partners_trick(level, follow):
    match = spades(JUNK[0], "KC 7C 8C 4D 6D", JUNK[2], "5S JS AH 2S 2H", follow=follow)
    assert choices(playing(match, "2C KC 9C"), level) <= {"play 2S", "play 2H"}


@every_level
def test_with_only_top_trumps_the_least_goes_on_a_partners_trick(level):
    match = spades("2S 3C 4C 2D 3D", "KS 7C 8C 4D 6D", JUNK[2], "5S JS 2H 3H 4H")
    assert choices(playing(match, "2S KS 9C"), level) == {"play JS"}


@strong_levels
def test_the_last_player_takes_a_rivals_trick_as_cheaply_as_it_can(level):
    match = spades("KC 3C 4C 2D 3D", JUNK[1], JUNK[2], "5S JS 2S 2H 3H")
    assert choices(playing(match, "KC 6C 9C"), level) == {"play 2S"}


@every_level
def test_the_three_top_trumps_bid(level):
    assert "pass" not in choices(fortyfive("5S JS AH AS 2H", *JUNK), level)


@every_level
def test_a_hand_of_nothing_does_not_outbid_twenty(level):
    match = fortyfive("5S JS AH AS 2H", *JUNK)
    assert choices(bidding(match, "20"), level) == {"pass"}


@every_level
def test_the_bidder_names_its_strong_suit_and_keeps_its_trumps(level):
    match = bidding(fortyfive("5S JS AH 2C 3D", "6C 7C 8C 4D 6D", teams="solo"), "20 pass")
    assert choices(match, level) == {"trump S"}
    assert choices(in_turn(match, "trump S"), level) == {"discard 2C 3D"}


@every_level
def test_a_bidder_with_more_than_five_trumps_throws_the_lowest(level):
    match = fortyfive("5S JS AH KS 2S", *JUNK, stock="QS 3S KH", kitty=3)
    (move,) = choices(in_turn(bidding(match, "20 pass pass pass"), "trump S"), level)
    assert set(cards_of(move)) == {"2S", "3S", "KH"}


@pytest.mark.parametrize(("level", "bid"), [(Level.MEDIUM, 15), (Level.EXPERT, 20)])
def test_the_dealer_takes_a_risk_to_stop_the_other_side_going_out(level, bid):
    match, calls = fortyfive(*JUNK, "JS AH KS 2H 3H"), f"{bid} pass pass"
    assert choices(bidding(at_scores(match, 60, 30), calls), level) == {"pass"}
    assert "pass" not in choices(bidding(at_scores(match, 60, 105), calls), level)


def denied(match, seat, cards):
    lacks = position(view_of(match)).batch.lacks[seat, 0]
    return bool(lacks & mask_of(cards.split(), ranked("S", False)))


@pytest.mark.parametrize("renege", [False, True])
def test_holding_back_from_a_trump_lead_proves_no_top_trump_only_without_reneging(renege):
    match = spades("2S 3C 4C 2D 3D", JUNK[1], JUNK[2], "KS QS 2H 3H 4H", renege=renege)
    match = playing(match, "2S 6C")
    assert denied(match, 1, "KS")
    assert denied(match, 1, "5S JS AH") is not renege


@pytest.mark.parametrize("follow", ["strict", "or_trump", "free"])
def test_trumping_in_proves_a_void_only_when_following_is_strict(follow):
    match = spades(JUNK[0], "2S 3S 2H 3H 4H", JUNK[2], "5S JS AH 6H 7H", follow=follow)
    assert denied(playing(match, "2C 2S"), 1, "KC") is (follow == "strict")
    assert denied(playing(match, "2C 2H"), 1, "KC") is (follow != "free")
