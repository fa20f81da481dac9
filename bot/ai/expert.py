"""The expert: the trained networks' favourite among the moves that are not plain blunders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.ai.computer import EDITION, FIRST_EDITION
from bot.ai.network import LIKING, MADE, TRICK, Networks, chance, shipped
from bot.ai.position import Position
from bot.games.moves import Move
from bot.games.rules import View

V = TypeVar("V", bound=View)


class Verdict(NamedTuple):
    liking: float  # log odds, against the other moves
    made: float  # the chance that the bid is made, after this move
    trick: float  # for a card, the chance that this side takes the trick


@dataclass(frozen=True)
class Expert(Generic[V]):
    game: str
    position: Callable[[V], Position]
    sound_moves: Callable[[V], list[Move]]
    first_sound_moves: Callable[[V], list[Move]]  # the first edition knew fewer blunders

    @property
    def networks(self) -> Networks:
        return shipped(self.game)

    def verdicts(self, view: V, moves: Sequence[Move] | None = None) -> dict[Move, Verdict]:
        """On these moves, or the sound ones, best first. Discards of a trump are left out."""
        judged = self.position(view).verdicts(moves or self.sound_moves(view), self.networks)
        return {
            move: Verdict(float(row[LIKING]), float(chance(row[MADE])), float(chance(row[TRICK])))
            for move, row in sorted(judged.items(), key=lambda each: -each[1][LIKING])
        }

    def choose(self, view: V, edition: int = EDITION) -> Move:
        if len(view.legal) == 1:
            return view.legal[0]
        sound = self.first_sound_moves if edition == FIRST_EDITION else self.sound_moves
        judged = self.position(view).verdicts(sound(view), shipped(self.game, edition))
        return max(judged, key=lambda move: judged[move][LIKING])
