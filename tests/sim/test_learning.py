"""`/GAME learn`."""

import pytest

from bot.catalog import GAMES
from bot.ui.screens.learning import packed


async def test_a_wrong_card_is_explained_and_tried_again_even_after_a_restart(night):
    (ann,) = night.people(1)
    asked = await ann.slash("ohhell learn")
    king, four = asked.ids("lesson.move")
    wrong = await ann.press(four, asked)
    assert "lower than" in wrong.text and wrong.ids("lesson.move") == [king, four]

    await night.restart()
    right = await ann.press(king, wrong)
    assert "the trick is yours" in right.text
    assert "lesson 2 of 5" in (await ann.tap("Next", right)).text
    assert len(ann.private()) == 1 and night.public() == [] and await night.records() == []


async def test_the_lessons_follow_a_tables_rules_and_end_in_practice(night):
    (ann,) = night.people(1)
    await ann.slash("fortyfive start", preset="newfoundland")
    (game_id,) = night.room.tables
    page = await ann.press(f"table.learn:{game_id}", night.table())
    while "The draw" not in page.text:
        page = await ann.tap("Skip", page)
    assert "kitty" in page.text
    page = await ann.tap("Discard", page)
    assert "❌" in page.text
    for place, card in enumerate(id[-2:] for id in page.ids("lesson.pick")):
        if card not in ("5S", "JS", "AH"):
            page = await ann.press(page.ids("lesson.pick")[place], page)
    page = await ann.tap("Next", await ann.tap("Discard", page))
    await ann.tap("Practice", page)
    assert "Practice" in ann.panel.text


@pytest.mark.parametrize(
    "rest", ["1.2:0:0:play KH", "{}:9:0:play KH", "{}:0:1:play KH", "{}:0:0:x"]
)
async def test_a_button_from_lessons_that_have_changed_says_how_to_start_again(night, rest):
    (ann,) = night.people(1)
    rest = rest.format(packed(GAMES["ohhell"].options.read({})))
    answer = await ann.press(f"lesson.move:ohhell:{rest}", await ann.slash("ohhell learn"))
    assert "/ohhell learn" in answer.text
