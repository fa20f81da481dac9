"""What each game must say and show for itself. The shared screens do the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.games.cards import Card
from bot.games.options import Options, Value
from bot.games.rules import View
from bot.games.tricks import Trick
from bot.tables.game import Game
from bot.ui.move_buttons import MoveButtons
from bot.ui.screen import Buttons

V_contra = TypeVar("V_contra", bound=View, contravariant=True)
O_contra = TypeVar("O_contra", bound=Options, contravariant=True)
Names = Sequence[str]  # by seat, safe to put in a message


class Progress(NamedTuple):
    """A seat's bid and tricks."""

    text: str
    brief: str  # for the picture
    on_target: bool = False


class Presenter(Protocol[O_contra, V_contra]):
    """A game's `presenter` module."""

    PITCH: str  # the game in a sentence
    DEALS_BECAUSE: str  # how the first dealer was chosen

    def rules(self, options: O_contra, players: int) -> str:
        """The rules in force, on one phone screen."""

    def heading(self, view: V_contra) -> str: ...

    def situation(self, view: V_contra, names: Names) -> list[str]:
        """Trump, and whatever else holds for the whole hand."""

    def turned(self, view: V_contra) -> Card | None: ...

    def task(self, view: V_contra) -> str:
        """What the awaited seats must do: "bid", "name trump"."""

    def progress(self, view: V_contra, seat: int) -> Progress: ...

    def best_card(self, view: V_contra, trick: Trick) -> Card: ...

    def surprise(self, view: V_contra, trick: Trick) -> str | None:
        """Why a trick was won, if a newcomer would wonder."""

    def result(self, view: V_contra, names: Names) -> list[str]:
        """A finished hand, with its arithmetic."""

    def private(self, view: V_contra, names: Names) -> list[str]:
        """The seat's own cards, and what to do with them."""

    def controls(self, view: V_contra, buttons: MoveButtons) -> list[Buttons]:
        """At most 34 components. Rows that are spent stay until the first card is played, so that
        no other move slides under a finger."""


@dataclass(frozen=True)
class ShownGame(Game):
    presenter: Presenter[Any, Any]
    shorter: Mapping[str, Value]  # what the lobby's Shorter game changes
