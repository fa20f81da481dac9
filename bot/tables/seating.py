"""Who sits where before the deal, and with whom."""

from collections import Counter
from collections.abc import Sequence

from bot.games.options import Options
from bot.model.setup import Seat

COMPUTER_NAMES = (
    "Wren",
    "Finch",
    "Heron",
    "Magpie",
    "Puffin",
    "Raven",
    "Swift",
    "Plover",
    "Osprey",
)


def table_size(options: Options, seated: int) -> int:
    """The smallest table that these rules allow for so many."""
    return min(count for count in options.player_counts if count >= seated)


def is_full(options: Options, seats: Sequence[Seat]) -> bool:
    """Of people: a computer gives up its seat."""
    return sum(seat.user is not None for seat in seats) == options.player_counts[-1]


def has_teams(options: Options) -> bool:
    fewest = options.player_counts[0]
    return len(set(options.sides(fewest))) < fewest


def computer(seats: Sequence[Seat]) -> Seat:
    taken = {seat.name for seat in seats if seat.user is None}
    return Seat(name=next(name for name in COMPUTER_NAMES if name not in taken))


def in_teams(options: Options, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Everyone keeps their team while it has room, and the rest join the emptiest."""
    if not has_teams(options):
        return tuple(seat.but(team=None) for seat in seats)
    room = Counter(options.sides(table_size(options, len(seats))))
    teams = {}
    for place, seat in enumerate(seats):
        if seat.team is not None and room[seat.team] > 0:
            teams[place] = seat.team
            room[seat.team] -= 1
    for place in range(len(seats)):
        if place not in teams:
            teams[place] = room.most_common(1)[0][0]
            room[teams[place]] -= 1
    return tuple(seat.but(team=teams[place]) for place, seat in enumerate(seats))


def as_dealt(options: Options, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Partners go opposite each other, and computers take the empty chairs."""
    if not has_teams(options):
        return tuple(seats)
    everyone = list(seats)
    while len(everyone) not in options.player_counts:
        everyone.append(computer(everyone))
    standing = list(in_teams(options, everyone))
    return tuple(
        standing.pop(next(place for place, seat in enumerate(standing) if seat.team == side))
        for side in options.sides(len(everyone))
    )
