"""What the rest of the program may ask of a game's computer players."""

from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.games.moves import Move
from bot.games.records import Step
from bot.games.rules import View

V_contra = TypeVar("V_contra", bound=View, contravariant=True)

# Expert's moves change only with a new edition, and the earlier ones can still be played.
FIRST_EDITION, EDITION = 1, 1


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    EXPERT = "expert"


class Hint(NamedTuple):
    move: Move
    reason: str  # follows the move: "made about 7 times in 10"


class Mistake(NamedTuple):
    view: View  # the position, as the player saw it
    made: Move
    better: Move
    cost: float  # expected points


class Review(NamedTuple):
    decisions: int  # those with a real choice
    mistakes: tuple[Mistake, ...]  # the few costliest, worst first
    points: int  # what the player scored, in the unit below
    average: float  # what average cards, well played, are worth
    cards: float  # what these cards and the way they fell added to that
    play: float  # what the player's own decisions added; average + cards + play == points
    unit: str  # "points", or "points over the other side"


class Computer(Protocol[V_contra]):
    """A game's `computer` module. All but `rule_of_thumb` may take a while: use a thread."""

    def rule_of_thumb(self, view: V_contra) -> Move:
        """A sensible legal move, at once."""

    def choose(self, view: V_contra, level: Level, seed: int, edition: int = EDITION) -> Move:
        """A function of its arguments alone."""

    def hint(self, view: V_contra) -> Hint: ...

    def review(self, steps: list[Step], seat: int) -> Review:
        """Judge a finished game's decisions, each on what the seat could see at the time."""


AnyComputer = Computer[Any]
