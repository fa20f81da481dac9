"""No level plays a card that another beats however the hidden cards lie."""

from itertools import islice

import pytest

from bot.ai.computer import Level
from bot.ai.ohhell import blunders as ohhell_blunders
from bot.games.fortyfive import rules as fortyfive
from bot.games.ohhell import rules as ohhell
from tests.ai.dominance import Ending, endings
from tests.ai.games import COMPUTERS
from tests.games import notation


@pytest.mark.parametrize("rules", [ohhell, fortyfive], ids=lambda rules: rules.KEY)
def test_a_search_of_every_lie_finds_blunders_but_no_level_makes_one(rules):
    found = 0
    for view in islice(endings(rules, hidden=2), 25):
        ending = Ending(view)
        blunders = {move for move in view.legal if ending.better_than(move)}
        assert all(COMPUTERS[rules.KEY].choose(view, level, 0) not in blunders for level in Level)
        found += len(blunders)
    assert found >= 5


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("held", "bid", "only"),
    [
        ("QH 2H 3H 2S", 0, "QH"),  # ducking, shed the highest loser
        ("QH 2H AC KC", 3, "2H"),  # needing all the rest, keep the higher
        ("AC 2C KC QC", 4, "2C"),  # and win cheaply
    ],
)
def test_in_oh_hell_the_last_to_play_keeps_the_card_that_it_will_want(level, held, bid, only):
    match = notation.ohhell("KH 2D 3D 4D", "4H 5D 6D 7D", held, turned="3C", hook=False)
    view = notation.playing(notation.bidding(match, f"1 0 {bid}"), "KH 4H").view(2)
    assert {COMPUTERS["ohhell"].choose(view, level, seed) for seed in range(8)} == {f"play {only}"}


@pytest.mark.parametrize("level", Level)
def test_nobody_bids_on_a_card_that_cannot_win(level):
    view = notation.bidding(notation.ohhell("9H", "2S", "4D"), "0").view(1)
    assert (
        ohhell_blunders.sound_moves(view)
        == [COMPUTERS["ohhell"].choose(view, level, 0)]
        == ["bid 0"]
    )
