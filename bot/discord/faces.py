"""How a card is shown: as one of our own emojis once those are uploaded, and as text till then."""

import re
from collections.abc import Callable, Mapping

import discord

from bot.games.cards import Card
from bot.ui.screen import BACK
from bot.ui.words import FACE

# U+FE0E keeps the spade in the text's colour, since the black emoji vanishes in dark mode.
# The club is hollow so that the two differ at a glance.
_SUIT_SIGNS = {"S": "♠\ufe0e", "H": "♥\ufe0f", "D": "♦\ufe0f", "C": "♧"}
_MARKED = re.compile(f"{FACE}_?([2-9TJQKA]?[SHDCcd])")


def as_text(face: Card) -> str:
    """A card, a suit alone, or a card's back. A suit in lower case is a red-and-black face."""
    if face == BACK:
        return "·"
    return face[:-1].replace("T", "10") + _SUIT_SIGNS[face[-1].upper()]


class Faces:
    def __init__(self) -> None:
        self.emojis: Mapping[str, discord.PartialEmoji] = {}
        self.on_loss: Callable[[], None] | None = None

    def draw(self, text: str) -> str:
        return _MARKED.sub(lambda found: str(self.emojis.get(found[1]) or as_text(found[1])), text)

    def lose(self) -> None:
        """Discord has refused one of the emojis, so the deck needs looking at."""
        if self.on_loss:
            self.on_loss()
