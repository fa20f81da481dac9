"""A coach: the expert's opinion of a move, corrected by counting and put into words."""

import math
from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

from bot.ai.coach.chances import Chance, settled
from bot.ai.coach.reasons import Reason
from bot.ai.expert import Expert, V, Verdict
from bot.games.moves import Move
from bot.games.rules import Outcome

TOSS_UP = 1.5  # a move that the expert likes within these log odds of its own costs nothing


class Hint(NamedTuple):
    move: Move
    reason: str  # a few sentences, said to the player


class Prospects(NamedTuple):
    """What a move leads to. None where there is no such thing, or the expert has no opinion."""

    bid: Chance | None  # that the bid is made, whoever's it is
    trick: Chance | None  # that this side takes the trick


class Aim(NamedTuple):
    """The bid that a player wants to make, or to stop."""

    bid: int
    ours: bool = True


class Mark(NamedTuple):
    """A move that was made, beside the expert's."""

    best: Move
    close: bool  # there is little or nothing between them
    aim: Aim
    chance: Chance | None  # of that aim, after the move that was made
    chance_at_best: Chance | None  # of the same aim, after the expert's


class Certain(NamedTuple):
    """None where it is in doubt."""

    bid: bool | None = None
    trick: bool | None = None


class Coach(ABC, Generic[V]):
    """Each game fills in the abstract methods. The others take milliseconds: use a thread."""

    expert: Expert[V]

    def hint(self, view: V) -> Hint:
        verdicts = self.verdicts(view)
        move = next(iter(verdicts))
        reasons = (reason.text for reason in self.reasons(view, move))
        return Hint(move, " ".join((*reasons, *self.forecast(view, move, verdicts))))

    def mark(self, view: V, made: Move) -> Mark:
        verdicts = self.verdicts(view)
        best = next(iter(verdicts))
        close = dislike(verdicts, made) <= TOSS_UP
        if made not in verdicts:
            verdicts |= self.expert.verdicts(view, [made])
        aim = self.aim(view, made)

        def chance(move: Move) -> Chance | None:
            bid = self.prospects(view, move, verdicts).bid
            if bid is None or self.aim(view, move) != aim:
                return None
            return bid if aim.ours else 1 - bid

        after = chance(made)
        at_best = after if best == made else chance(best)
        return Mark(best, close, aim, after, at_best)

    def verdicts(self, view: V) -> dict[Move, Verdict]:
        """On the moves that the expert considers, its own first."""
        return self.expert.verdicts(view)

    def prospects(self, view: V, move: Move, verdicts: dict[Move, Verdict]) -> Prospects:
        if move not in verdicts or move == "pass":
            return Prospects(None, None)
        verdict, certain = verdicts[move], self.certain(view, move)
        trick = settled(verdict.trick, certain.trick) if view.playing else None
        return Prospects(settled(verdict.made, certain.bid), trick)

    def counted(self, view: V) -> dict[Move, float] | None:
        """Each move's expected points, where they can be counted without playing the hand out."""
        return None

    @abstractmethod
    def reasons(self, view: V, move: Move) -> list[Reason]:
        """The one or two facts that speak most for a legal move."""

    @abstractmethod
    def certain(self, view: V, move: Move) -> Certain:
        """What a legal move settles, however the hidden cards lie and whatever anyone plays."""

    @abstractmethod
    def forecast(self, view: V, move: Move, verdicts: dict[Move, Verdict]) -> list[str]:
        """The move's prospects, as sentences."""

    @abstractmethod
    def aim(self, view: V, move: Move) -> Aim:
        """The bid that the move's prospects speak of."""

    @abstractmethod
    def ordinary(self, view: V) -> Move:
        """What an ordinary player would do."""

    @abstractmethod
    def points(self, view: V, outcome: Outcome) -> float:
        """What the seat scored in a deal, or gained on its `rivals`."""

    @abstractmethod
    def rivals(self, view: V) -> str | None:
        """Whom `points` are measured against, if they are a lead and not a score."""

    @abstractmethod
    def average(self, view: V) -> float:
        """What average cards, well played, are worth in this deal."""


AnyCoach = Coach[Any]


def dislike(verdicts: dict[Move, Verdict], move: Move) -> float:
    """How much less the expert likes it than its own move, in log odds."""
    best = next(iter(verdicts.values()))
    return best.liking - verdicts[move].liking if move in verdicts else math.inf
