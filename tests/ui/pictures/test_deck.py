import re
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from bot.games.cards import PACK, SUITS
from bot.ui.pictures import deck
from tests.ui.pictures.examples import opened


@pytest.fixture(scope="module")
def emojis():
    return {name: opened(deck.emoji(name)) for name in deck.NAMES}


def test_every_card_every_suit_and_the_back_is_a_square_png(emojis):
    assert set(emojis) >= {*PACK, *SUITS, "back", "Tc", "d"}
    assert {(image.format, image.size) for image in emojis.values()} == {("PNG", (128, 128))}


def test_no_two_emojis_are_alike_when_small_and_without_colour(emojis):
    def dark_pixels(image):
        return image.convert("L").resize((22, 22)).point(lambda grey: grey < 170).tobytes()

    assert len({dark_pixels(emojis[name]) for name in (*PACK, *SUITS, "back")}) == 57


def test_a_card_is_inked_in_its_own_suits_colour_alone(emojis):
    for card in PACK:
        colours = {colour[:3] for _, colour in emojis[card].getcolors(128 * 128)}
        assert [suit for suit in SUITS if deck.INKS[suit] in colours] == [card[1]]


# What is left of linear RGB without one kind of cone (Machado, Oliveira and Fernandes, 2009).
SIGHT = {
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
}


@pytest.mark.parametrize("sight", SIGHT)
def test_the_four_inks_stay_apart_with_red_green_colour_blindness(sight):
    """A pure green and a crimson come to about 20 apart in CIELAB, and look alike."""
    inks = np.array([deck.INKS[suit] for suit in SUITS]) / 255
    seen = (inks**2.2 @ np.transpose(SIGHT[sight])).clip(0, 1) ** (1 / 2.2)
    lab = np.array(Image.fromarray(np.uint8([seen * 255])).convert("LAB"))[0]
    colours = np.column_stack([lab[:, 0] / 2.55, lab[:, 1:].view(np.int8)])
    assert min(np.linalg.norm(one - other) for one, other in combinations(colours, 2)) > 35


def test_the_other_deck_has_black_clubs_and_red_diamonds(emojis):
    for name, like in ("Qc", "S"), ("Qd", "H"):
        assert deck.INKS[like] in {colour[:3] for _, colour in emojis[name].getcolors(128 * 128)}


def test_every_emoji_has_a_name_of_its_own_that_can_be_read_aloud():
    names = {f"{deck.spoken(name)}_{deck.edition()}" for name in deck.NAMES}
    assert len(names) == len(deck.NAMES) and all(re.fullmatch(r"\w{2,32}", n) for n in names)
    assert (deck.spoken("TS"), deck.spoken("Qd")) == ("ten_of_spades", "red_queen_of_diamonds")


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
