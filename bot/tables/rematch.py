"""The same table again: its rules, pace and computers, and a seat kept for each person."""

from collections.abc import Iterable

from bot.model.setup import Reserved, Seat, Setup
from bot.tables import lobby
from bot.tables.game import Game
from bot.tables.state import Refused, TableState
from bot.tables.table import Table


def check(last: Setup | None) -> Setup:
    if last is None or last.open or not (last.kind.public and last.kind.rematch):
        raise Refused("That game cannot be played again.")
    return last


def check_not_removed(last: Setup, user: int) -> None:
    if user in last.removed:
        raise Refused(
            "You were removed from that game, so its rematch is closed to you. "
            f"`/{last.game} start` opens a table of your own."
        )


def already_open(tables: Iterable[Table], last: Setup) -> Table | None:
    return next((t for t in tables if t.setup.rematch_of == last.id and t.setup.open), None)


def like(game: Game, other: Setup, channel: int, starter: Seat) -> TableState:
    """A new lobby, with another table's rules and pace."""
    state = lobby.new(game, game.options.read(other.options), other.guild, channel, [starter])
    return state.set_up(saved_as=other.saved_as, pace=other.pace, level=other.level)


def of(game: Game, last: Setup, channel: int, starter: Seat) -> TableState:
    """Nobody is seated without a tap of their own: they would be dealt in while asleep."""
    state = like(game, last, channel, starter)
    reserved = {
        state.setup.key_of(seat): Reserved(place, seat.team)
        for place, seat in enumerate(last.seats)
    }
    computers = [Seat(name=seat.name) for seat in last.seats if seat.user is None]
    barred = tuple(map(state.setup.stamp, last.removed))
    state = state.set_up(rematch_of=last.id, reserved=reserved, barred=barred)
    return lobby.arranged(state, [starter, *computers])
