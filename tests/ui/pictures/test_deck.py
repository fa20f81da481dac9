import re

import pytest

from bot.games.cards import PACK, SUITS
from bot.ui.pictures import deck
from tests.ui.pictures.examples import opened


@pytest.fixture(scope="module")
def emojis():
    return {name: opened(deck.emoji(name)) for name in deck.NAMES}


def test_every_card_every_suit_and_the_back_is_a_square_png(emojis):
    assert set(emojis) == {*PACK, *SUITS, "back"}
    assert {(image.format, image.size) for image in emojis.values()} == {("PNG", (128, 128))}


def test_no_two_emojis_are_alike_when_small_and_without_colour(emojis):
    def dark_pixels(image):
        return image.convert("L").resize((22, 22)).point(lambda grey: grey < 170).tobytes()

    assert len({dark_pixels(image) for image in emojis.values()}) == len(emojis)


def test_a_card_is_inked_in_its_own_suits_colour_alone(emojis):
    for card in PACK:
        colours = {colour[:3] for _, colour in emojis[card].getcolors(128 * 128)}
        assert [suit for suit, ink in deck.INKS.items() if ink in colours] == [card[1]]


def test_an_unknown_name_is_refused():
    with pytest.raises(ValueError, match="no picture called '1S'"):
        deck.emoji("1S")


def test_the_edition_changes_only_when_the_art_does(monkeypatch):
    afresh = deck.edition.__wrapped__
    edition = deck.edition()
    assert re.fullmatch("[0-9a-f]{6}", edition)
    assert afresh() == edition
    monkeypatch.setitem(deck.INKS, "D", (255, 128, 0))
    assert afresh() != edition
