import pytest

from bot.games.moves import IllegalMove, read_move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("PASS", "pass"),
        ("  bid   02 ", "bid 2"),
        ("Play td", "play TD"),
        ("trump h", "trump H"),
        ("discard", "discard"),
        ("discard 2D 3S AS", "discard AS 3S 2D"),
    ],
)
def test_a_move_has_one_spelling(text, move):
    assert read_move(text) == move


@pytest.mark.parametrize(
    "text",
    ["", "pass 5", "bid -1", "bid ²", "bid 1000", "play 10D", "trump SH", "discard AS AS"],
)
def test_anything_else_is_not_a_move(text):
    with pytest.raises(IllegalMove, match="it is not a move"):
        read_move(text)
