import pytest
from PIL import ImageChops

from bot.ui.pictures import sheet
from bot.ui.pictures.scenes import Cell
from tests.ui.pictures.examples import filled_sheet, opened


def picture(page):
    return opened(sheet.draw(page))


@pytest.mark.parametrize("players", [2, 4, 10])
def test_a_sheet_grows_down_with_its_hands(players):
    empty, longer = (picture(filled_sheet(players, hands)) for hands in (0, 3))
    assert empty.format == "PNG"
    assert empty.width == longer.width
    assert empty.height < longer.height


def test_a_long_game_keeps_its_latest_hands_and_says_so():
    long = filled_sheet(2, sheet.MOST_ROWS + 5)
    latest = long._replace(hands=long.hands[5:], cells=long.cells[5:])
    whole, cut = picture(long), picture(latest)
    assert whole.size == cut.size
    _, note_top, _, _ = ImageChops.difference(whole, cut).getbbox()
    assert note_top > whole.height - 60


def test_only_a_finished_game_gets_the_chart_of_the_race():
    assert picture(filled_sheet(4, 1, winners=(0, 2))).height > picture(filled_sheet(4, 1)).height


def test_a_game_ended_before_its_first_hand_has_no_race():
    assert picture(filled_sheet(3, 0, (0, 1, 2))).size == picture(filled_sheet(3, 0)).size


def test_made_missed_and_no_bid_differ_in_shape():
    def inked(cell):
        page = filled_sheet(2, 1)._replace(cells=((cell, cell),))
        return picture(page).convert("L").point(lambda grey: grey > 100).histogram()[1]

    made, missed, no_bid = Cell(2, 2, True, -7), Cell(2, 2, False, -7), Cell(None, 2, False, -7)
    assert inked(made) > inked(missed) > inked(no_bid)


def test_a_partner_whose_name_cannot_be_drawn_is_numbered_by_seat():
    page = filled_sheet(2, 2, winners=(1,))
    unknown, numbered = ((("Ann", "Cy"), ("Bo", name)) for name in ("山田", "Player 4"))
    assert picture(page._replace(columns=unknown)) == picture(page._replace(columns=numbered))


def test_the_bonus_is_drawn_in_its_hand_and_in_the_key():
    page, plain = filled_sheet(2, 1), Cell(20, 3, True, 20)
    cells = (((cell, plain),) for cell in (plain, plain._replace(bonus=5)))
    _, top, _, bottom = ImageChops.difference(
        *(picture(page._replace(cells=c)) for c in cells)
    ).getbbox()
    assert bottom - top > 100
