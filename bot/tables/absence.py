"""People going away and coming back, and pausing."""

from bot.store.setup import Presence, Seat, Setup, Stage
from bot.tables import lobby, play, voting
from bot.tables.position import Position, Refused

MISSES_ALLOWED = 2


def missed(position: Position, seat: int) -> Position:
    misses = position.setup.seats[seat].misses + 1
    presence = Presence.AWAY if misses >= MISSES_ALLOWED else Presence.HERE
    return paused_if_deserted(position.with_seat(seat, misses=misses, presence=presence))


def leave(position: Position, user: int) -> Position:
    if position.setup.stage is Stage.LOBBY:
        position = lobby.leave(position, user)
    else:
        position = position.with_seat(position.seat_of(user), presence=Presence.LEFT)
    return paused_if_deserted(voting.recounted(voting.withdraw_vote(position, user)))


def come_back(position: Position, user: int) -> Position:
    back = position.with_seat(position.seat_of(user), presence=Presence.HERE, misses=0)
    if _deserted(position.setup) and position.setup.stage is Stage.PAUSED:
        return back.set_up(stage=Stage.PLAYING)
    return back


def take_over(position: Position, newcomer: Seat, seat: int) -> Position:
    """Nobody may hold two seats in one game: they would know two hands."""
    assert newcomer.user is not None
    setup = position.setup
    held = {place for user, place in setup.past_seats if user == newcomer.user}
    if (now := setup.seat_of(newcomer.user)) == seat:
        return come_back(position, newcomer.user)
    if now is not None or held - {seat} or setup.stamp(newcomer.user) in setup.barred:
        raise Refused("You have held another seat in this game, so you cannot take this one.")
    if seat not in vacant(setup):
        raise Refused("That seat is no longer free.")
    taken = position.with_seat(seat, **newcomer.model_dump(include={"user", "name", "autoplay"}))
    taken = taken.set_up(past_seats=(*setup.past_seats, (setup.seats[seat].user, seat)))
    return come_back(taken, newcomer.user)


def vacant(setup: Setup) -> list[int]:
    return [place for place, seat in enumerate(setup.seats) if seat.presence is Presence.LEFT]


def pause(position: Position, user: int) -> Position:
    _still_playing(position, user)
    return position.set_up(stage=Stage.PAUSED)


def resume(position: Position, user: int) -> Position:
    _still_playing(position, user)
    return come_back(position, user).set_up(stage=Stage.PLAYING)


def strand(position: Position) -> Position:
    """The table's channel is gone. A game waits to be shown in another; a lobby just closes."""
    if position.setup.stage is Stage.LOBBY:
        return play.end(position)
    return position.set_up(stage=Stage.PAUSED, channel=None)


def forget(position: Position, user: int, alias: int) -> Position:
    if position.setup.stage is Stage.LOBBY:
        position = lobby.leave(position, user)
    else:
        setup = position.setup
        position = position.set_up(barred=(*setup.barred, setup.stamp(user)))
    position = position.but(setup=position.setup.without(user, alias))
    return play.end(position) if position.setup.daily else paused_if_deserted(position)


def paused_if_deserted(position: Position) -> Position:
    """Computers do not play a game out among themselves."""
    if position.setup.stage is Stage.PLAYING and _deserted(position.setup):
        return position.set_up(stage=Stage.PAUSED)
    return position


def _deserted(setup: Setup) -> bool:
    return not any(seat.attended for seat in setup.seats)


def _still_playing(position: Position, user: int) -> None:
    if position.match is None:
        raise Refused("The cards have not been dealt yet.")
    position.seat_held_by(user)
