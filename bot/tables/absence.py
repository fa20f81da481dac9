"""People going away and coming back, and pausing."""

from dataclasses import replace

from bot.model.setup import Presence, Seat, Setup, Stage
from bot.tables import lobby, play, voting
from bot.tables.state import Refused, TableState

MISSES_ALLOWED = 2


def missed(state: TableState, seat: int) -> TableState:
    misses = state.setup.seats[seat].misses + 1
    presence = Presence.AWAY if misses >= MISSES_ALLOWED else Presence.HERE
    return paused_if_deserted(state.with_seat(seat, misses=misses, presence=presence))


def leave(state: TableState, user: int) -> TableState:
    if state.setup.stage is Stage.LOBBY:
        state = lobby.leave(state, user)
    else:
        seat = state.seat_of(user)
        state = state.with_seat(seat, presence=Presence.LEFT).without_queued(seat)
    return paused_if_deserted(voting.recounted(voting.withdraw_vote(state, user)))


def come_back(state: TableState, user: int) -> TableState:
    back = state.with_seat(state.seat_of(user), presence=Presence.HERE, misses=0)
    if _deserted(state.setup) and state.setup.stage is Stage.PAUSED:
        return back.set_up(stage=Stage.PLAYING)
    return back


def tapped(state: TableState, user: int) -> TableState:
    """Any tap brings back someone who was away. Someone who left must say so."""
    away = state.setup.seats[state.seat_of(user)].presence is Presence.AWAY
    return come_back(state, user) if away else state


def take_over(state: TableState, newcomer: Seat, seat: int) -> TableState:
    """Nobody may hold two seats in one game: they would know two hands."""
    assert newcomer.user is not None
    setup = state.setup
    held = {place for user, place in setup.past_seats if user == newcomer.user}
    if (now := setup.seat_of(newcomer.user)) == seat:
        return come_back(state, newcomer.user)
    if now is not None or held - {seat} or setup.stamp(newcomer.user) in setup.barred:
        raise Refused("You have held another seat in this game, so you cannot take this one.")
    if seat not in vacant(setup):
        raise Refused("That seat is no longer free.")
    taken = state.with_seat(
        seat, user=newcomer.user, name=newcomer.name, autoplay=newcomer.autoplay
    )
    leaver = setup.seats[seat].user
    assert leaver is not None
    taken = taken.without_queued(seat).set_up(past_seats=(*setup.past_seats, (leaver, seat)))
    return come_back(taken, newcomer.user)


def vacant(setup: Setup) -> list[int]:
    return [place for place, seat in enumerate(setup.seats) if seat.presence is Presence.LEFT]


def pause(state: TableState, user: int) -> TableState:
    _still_playing(state, user)
    return state.set_up(stage=Stage.PAUSED)


def resume(state: TableState, user: int) -> TableState:
    _still_playing(state, user)
    return come_back(state, user).set_up(stage=Stage.PLAYING)


def strand(state: TableState) -> TableState:
    """The table's channel is gone. A game waits to be shown in another; a lobby just closes."""
    if state.setup.stage is Stage.LOBBY:
        return play.end(state)
    return state.set_up(stage=Stage.PAUSED, channel=None)


def forget(state: TableState, user: int, alias: int) -> TableState:
    if state.setup.stage is Stage.LOBBY:
        state = lobby.leave(state, user)
    else:
        setup = state.setup
        state = state.set_up(barred=(*setup.barred, setup.stamp(user)))
    state = replace(state, setup=state.setup.without(user, alias))
    return paused_if_deserted(state) if state.setup.kind.public else play.end(state)


def paused_if_deserted(state: TableState) -> TableState:
    """Computers do not play a game out among themselves."""
    if state.setup.stage is Stage.PLAYING and _deserted(state.setup):
        return state.set_up(stage=Stage.PAUSED)
    return state


def _deserted(setup: Setup) -> bool:
    return not any(seat.attended for seat in setup.seats)


def _still_playing(state: TableState, user: int) -> None:
    if state.match is None:
        raise Refused("The cards have not been dealt yet.")
    state.seat_held_by(user)
