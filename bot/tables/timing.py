"""What a table will do next if nobody taps, and when."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.games import moves
from bot.model.setup import Pace, Stage
from bot.tables.table import Table

MINUTE, HOUR, DAY = 60, 3600, 86400
LIVE_ALERT_SECONDS = 30


class Act(Enum):
    DEAL = auto()
    LAST_CARD = auto()
    COMPUTER = auto()  # for its own seat, or for someone who is away
    QUEUED = auto()
    FORCED = auto()
    ALERT = auto()
    DEADLINE = auto()
    CLOSE = auto()
    RETIRE = auto()


class Due(NamedTuple):
    at: float
    act: Act
    seat: int = -1


@dataclass(frozen=True)
class Timing:
    pause: float  # one beat
    live: float
    lobby: float  # how long a forgotten lobby stays open
    paused: float

    def turn(self, pace: Pace) -> float:
        return {Pace.LIVE: self.live, Pace.RELAXED: 10 * MINUTE, Pace.SLOW: DAY}[pace]

    def deadline(self, table: Table) -> float | None:
        """The soonest time at which a computer will move for someone."""
        seats = table.setup.seats
        began = [turn.began for seat, turn in table.turns.items() if seats[seat].attended]
        return (
            min(began) + self.turn(table.setup.pace) if began and table.setup.kind.clock else None
        )

    def closing(self, table: Table) -> float | None:
        setup = table.setup
        if setup.kind.closes_at is not None:
            return setup.kind.closes_at
        if setup.stage not in (Stage.LOBBY, Stage.PAUSED):
            return None
        lobby = max(self.lobby, DAY if setup.pace is Pace.SLOW else 0)
        allowed = lobby if setup.stage is Stage.LOBBY else self.paused
        # If its time ran out while the bot was down, people still get a chance to come back.
        return max(setup.idle_since + allowed, int(table.changed_at) + min(allowed, HOUR))

    def next(self, table: Table) -> Due | None:
        return min(self._dues(table), key=lambda due: due.at, default=None)

    def _dues(self, table: Table) -> Iterator[Due]:
        if not table.setup.open:
            # It stays until its channel has been told the result, though not for ever.
            owed = table.setup.channel is not None and not table.told
            yield Due(table.changed_at + (self.paused if owed else 0), Act.RETIRE)
            return
        if (closing := self.closing(table)) is not None:
            yield Due(closing, Act.CLOSE)
        if table.setup.stage is Stage.PLAYING and not table.turns:
            yield Due(table.changed_at + 3 * self.pause, Act.DEAL)
        for seat in table.turns:
            yield self._for_seat(table, seat)

    def _for_seat(self, table: Table, seat: int) -> Due:
        match, sitter = table.state.dealt, table.setup.seats[seat]
        began, dither = table.turns[seat]
        if match.last_card(seat):
            return Due(began + self._beats(table), Act.LAST_CARD, seat)
        if not sitter.attended:
            return Due(began + self._beats(table), Act.COMPUTER, seat)
        if (queued := table.state.queued(seat)) and queued in match.legal(seat):
            return Due(began + self._beats(table), Act.QUEUED, seat)
        if sitter.autoplay and _forced(match.legal(seat)):
            return Due(
                began + self._beats(table) + (0.5 + 4 * dither) * self.pause, Act.FORCED, seat
            )
        if not table.setup.kind.clock:
            return Due(float("inf"), Act.DEADLINE, seat)
        allowed = self.turn(table.setup.pace)
        if seat in table.alerted:
            return Due(began + allowed, Act.DEADLINE, seat)
        grace = min(LIVE_ALERT_SECONDS, allowed / 3) if table.setup.pace is Pace.LIVE else 0
        return Due(began + grace, Act.ALERT, seat)

    def _beats(self, table: Table) -> float:
        """One beat; two to take in a finished trick; three while someone may change a bid."""
        match = table.state.dealt
        idle = (
            at for at, s in enumerate(table.setup.seats) if s.attended and at not in table.turns
        )
        if any(match.legal(seat) for seat in idle):
            return 3 * self.pause
        view = match.view(None)
        return 2 * self.pause if view.tricks and not view.trick.cards else self.pause


def _forced(legal: tuple[moves.Move, ...]) -> bool:
    return len(legal) == 1 and moves.verb_of(legal[0]) == "play"
