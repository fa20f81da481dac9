"""What may be done before the deal. Each step is an intent, so a double tap undoes nothing."""

import secrets
from collections.abc import Callable, Sequence

from bot.ai.computer import Level
from bot.games.options import BadRules, Options
from bot.store.setup import Seat, Setup, Stage
from bot.tables import seating, shuffling
from bot.tables.game import Game
from bot.tables.position import Position, Refused

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new(
    game: Game, options: Options, guild: int, channel: int | None, seats: Sequence[Seat]
) -> Position:
    """The first person seated is the starter."""
    setup = Setup(
        id="".join(secrets.choice(_ID_LETTERS) for _ in range(10)),
        guild=guild,
        channel=channel,
        game=game.key,
        options=options.written(),
        seats=(),
    )
    return _seated(Position(game, setup, options), seats)


def join(position: Position, newcomer: Seat) -> Position:
    seats = list(position.setup.seats)
    if any(seat.user == newcomer.user for seat in seats):
        return position
    undealt(position)
    counts = position.options.player_counts
    computers = [place for place, seat in enumerate(seats) if seat.user is None]
    # A friend who joins four should not turn it into a game for six.
    if computers and len(seats) in counts and len(seats) + 1 not in counts:
        seats[computers[-1]] = newcomer.but(team=seats[computers[-1]].team)
        return _seated(position, seats)
    if len(seats) == counts[-1]:
        raise _full(position)
    return _seated(position, [*seats, newcomer])


def leave(position: Position, user: int) -> Position:
    _may_arrange(position, user)
    seats = [seat for seat in position.setup.seats if seat.user != user]
    if all(seat.user is None for seat in seats):
        return position.set_up(stage=Stage.CANCELLED, seats=(), starter=None)
    return _seated(position, seats)


def add_computer(position: Position, user: int) -> Position:
    _may_arrange(position, user)
    seats = position.setup.seats
    if len(seats) == position.options.player_counts[-1]:
        raise _full(position)
    return _seated(position, [*seats, seating.computer(seats)])


def remove_computer(position: Position, user: int) -> Position:
    _may_arrange(position, user)
    seats = position.setup.seats
    last = next((seat for seat in reversed(seats) if seat.user is None), None)
    if last is None:
        raise Refused("There is no computer at this table.")
    return _seated(position, [seat for seat in seats if seat is not last])


def partner(position: Position, user: int, other: int | None) -> Position:
    """Join the other person's team; with None, a team that has no other person in it."""
    _may_arrange(position, user)
    seats = list(position.setup.seats)
    mine = position.seat_of(user)
    sides = position.options.sides(seating.table_size(position.options, len(seats)))
    company = {seat.team for seat in seats if seat.user not in (None, user)}
    if other == user:
        raise Refused("Choose someone else as your partner.")
    if other is None:
        wanted = [team for team in (seats[mine].team, *sides) if team not in company]
    else:
        wanted = [seat.team for seat in seats if seat.user == other]
    if not wanted or not seating.has_teams(position.options):
        raise Refused("That partnership is not possible with the people now at the table.")
    team = wanted[0]
    rivals = [at for at, seat in enumerate(seats) if seat.team == team and at != mine]
    if team is not None and len(rivals) == sides.count(team):
        # The team is full, so someone swaps: a computer if there is one.
        swaps = [at for at in rivals if other is None or seats[at].user != other]
        out = max(swaps, key=lambda at: (seats[at].user is None, at))
        seats[out] = seats[out].but(team=seats[mine].team)
    seats[mine] = seats[mine].but(team=team)
    return _seated(position, seats)


def shuffle_seats(position: Position, user: int) -> Position:
    _may_arrange(position, user)
    seats = position.setup.seats
    sides = position.options.sides(seating.table_size(position.options, len(seats)))
    drawn = zip(shuffling.shuffled(seats), shuffling.shuffled(sides), strict=False)
    return _seated(position, [seat.but(team=team) for seat, team in drawn])


def change_rules(
    position: Position, user: int, edit: Callable[[Options], Options], house: str | None = None
) -> Position:
    _may_arrange(position, user)
    try:
        options = edit(position.options)
        if len(position.setup.seats) > options.player_counts[-1]:
            options.check(len(position.setup.seats))
    except BadRules as error:
        raise Refused(f"Those rules cannot be played here: {error}.") from None
    changed = position.but(options=options).set_up(options=options.written(), house=house)
    return _seated(changed, position.setup.seats)


def set_level(position: Position, user: int, level: Level) -> Position:
    _may_arrange(position, user)
    return position.set_up(level=level.value)


def ready(position: Position, user: int) -> Position:
    """Everyone in their final seats, if there are enough of them."""
    _may_arrange(position, user)
    seats = seating.as_dealt(position.options, position.setup.seats)
    try:
        position.options.check(len(seats))
    except BadRules as error:
        raise Refused(f"Not yet: {error}. Wait for a friend, or tap Add computer.") from None
    return position.set_up(seats=seats)


def undealt(position: Position) -> Position:
    if position.setup.stage is not Stage.LOBBY:
        raise Refused("The cards have already been dealt.")
    return position


def _may_arrange(position: Position, user: int) -> None:
    undealt(position)
    position.seat_of(user)


def _full(position: Position) -> Refused:
    return Refused(f"The table is full: {position.options.players_needed()}.")


def _seated(position: Position, seats: Sequence[Seat]) -> Position:
    people = [seat.user for seat in seats if seat.user is not None]
    starter = position.setup.starter if position.setup.starter in people else people[0]
    return position.set_up(seats=seating.in_teams(position.options, seats), starter=starter)
