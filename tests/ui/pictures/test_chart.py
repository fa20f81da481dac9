import pytest

from bot.ui.pictures import chart
from bot.ui.pictures.canvas import GOLD
from tests.ui.pictures.examples import opened


@pytest.mark.parametrize("ratings", [[1000], [1000, 1000], [40, -900, 4000], range(900, 1100)])
def test_a_rating_chart_is_one_size_for_any_history(ratings):
    image = opened(chart.rating("Ann", ratings))
    assert (image.format, image.size) == ("PNG", (840, 460))


@pytest.mark.parametrize(("ratings", "rises"), [([1000, 1100], True), ([1100, 1000], False)])
def test_the_line_climbs_when_the_rating_does(ratings, rises):
    image = opened(chart.rating("Ann", ratings))
    early, late = (
        next(y for y in range(120, image.height) if image.getpixel((x, y)) == GOLD)
        for x in (200, 700)
    )
    assert (late < early) == rises


def test_a_name_that_cannot_be_drawn_is_replaced():
    assert chart.rating("山田", [1000]) == chart.rating("Player", [1000])
