"""What takes a majority of the people seated: finishing early, and hurrying a game."""

from collections.abc import Callable
from typing import NamedTuple

from bot.model.setup import Pace, Presence, Seat, Setup, Stage
from bot.tables import play
from bot.tables.state import TableState


class Count(NamedTuple):
    votes: int
    needed: int

    @property
    def carried(self) -> bool:
        return self.votes >= self.needed


def vote_to_end(state: TableState, user: int, moderator: bool) -> TableState:
    setup = state.setup
    if moderator or not _voters(setup) or (setup.stage is Stage.LOBBY and user == setup.starter):
        return play.end(state)
    state.seat_held_by(user)
    return recounted(state.set_up(votes=tuple(sorted({*setup.votes, user}))))


def withdraw_vote(state: TableState, user: int) -> TableState:
    return state.set_up(votes=tuple(voter for voter in state.setup.votes if voter != user))


def recounted(state: TableState) -> TableState:
    return play.end(state) if state.setup.open and to_end(state.setup).carried else state


def to_end(setup: Setup) -> Count:
    return _count(setup, lambda seat: seat.user in setup.votes)


def set_pace(state: TableState, user: int, pace: Pace) -> TableState:
    """Nobody alone may go faster than the pace of the deal, and time out people who are asleep."""
    state = state.with_seat(state.seat_held_by(user), wants=pace)
    if _hurries(state.setup, pace) and not _for_pace(state.setup, pace).carried:
        return state
    return state.set_up(pace=pace)


def paces_asked_for(setup: Setup) -> dict[Pace, Count]:
    wanted = {seat.wants for seat in _voters(setup)}
    return {
        pace: _for_pace(setup, pace) for pace in Pace if pace in wanted and _hurries(setup, pace)
    }


def _hurries(setup: Setup, pace: Pace) -> bool:
    return pace.faster_than(setup.pace) and pace.faster_than(setup.dealt_pace)


def _for_pace(setup: Setup, pace: Pace) -> Count:
    return _count(setup, lambda seat: seat.wants is not None and not pace.faster_than(seat.wants))


def _count(setup: Setup, agrees: Callable[[Seat], bool]) -> Count:
    voters = _voters(setup)
    return Count(sum(map(agrees, voters)), len(voters) // 2 + 1)


def _voters(setup: Setup) -> list[Seat]:
    """Those who are away count, so that missing two moves costs nobody their say."""
    return [s for s in setup.seats if s.user is not None and s.presence is not Presence.LEFT]
