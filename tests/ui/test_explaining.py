"""What the table says about a trick of Forty-Five, and about a hand's score."""

from dataclasses import replace
from random import Random

import pytest

from bot.games.fortyfive import rules
from bot.games.tricks import Trick
from bot.ui.fortyfive.explaining import result, surprise
from tests.games.playouts import playout, random_match


@pytest.mark.parametrize(
    ("trump", "low_in_black", "cards", "why"),
    [
        ("S", False, "AS 5S", "the 5 is the top trump"),
        ("S", False, "KS JS", "the jack is the second-best trump"),
        ("S", False, "KH AH", "the ace of hearts is always the third-best trump"),
        ("S", False, "AD 2D", "outside trumps, an ace ranks lowest"),
        ("H", True, "TC 2C", "in clubs, the lower number wins"),
        ("C", True, "TC 2C", "in clubs, the lower number wins"),
        ("H", True, "AC JC", "outside trumps, an ace ranks below the jack"),
        ("S", False, "KD 2S", "a trump beats the suit led"),
        ("S", False, "3D KC", "another suit cannot win unless it is trump"),
        ("S", False, "KD 4D", None),
        ("S", False, "KS 4S", None),
    ],
)
def test_a_surprising_trick_is_explained(trump, low_in_black, cards, why):
    match = next(playout(random_match(rules, Random(0), low_in_black=low_in_black), Random(0)))
    view = replace(match.view(None), trump=trump)
    assert surprise(view, Trick(0, tuple(cards.split()))) == why


def test_a_results_arithmetic_adds_up_to_what_was_scored():
    checked = 0
    for seed in range(40):
        *_, match = playout(random_match(rules, Random(seed), teams="solo"), Random(seed), deals=1)
        told = result(match.view(None), "ABCDEF")
        for line, text in zip(match.outcome.lines, told, strict=False):
            bonus = 5 if "for the best trump" in text else 0
            assert f"{line.tricks} trick" in text and f"= {5 * line.tricks + bonus}" in text
            assert f"** {line.points:+}\u00a0→".replace("-", "−") in text
            checked += 1
    assert checked > 100
