"""A rematch is the same table, in whatever order its people come."""

from itertools import permutations

import pytest

from bot.catalog import GAMES
from bot.model.setup import Pace
from bot.tables import lobby, play, rematch, seating
from tests.tables.sitting import seat


@pytest.mark.parametrize(
    ("game", "people", "computers", "rules"),
    [
        ("ohhell", 3, 2, {"cards": 3}),
        ("fortyfive", 4, 0, {"preset": "merrimack"}),
        ("fortyfive", 3, 0, {}),
        ("fortyfive", 4, 2, {}),
        ("fortyfive", 4, 2, {"teams": "threes"}),
    ],
)
def test_everyone_has_their_seat_and_partner_again(game, people, computers, rules, shuffle):
    game, seats = GAMES[game], [seat(user) for user in range(1, people + 1)]
    for _ in range(computers):
        seats.append(seating.computer(seats))
    first = lobby.new(game, game.options.read(rules), 1, 1, seats)
    first = lobby.shuffle_seats(first.set_up(pace=Pace.SLOW, level="expert", saved_as="Ours"), 1)
    last = play.end(play.begin(lobby.ready(first, 1))).setup

    def table(setup):
        seats = [(seat.name, seat.team) for seat in setup.seats]
        return seats, setup.options, setup.pace, setup.level, setup.saved_as

    for starter, *others in permutations(range(1, people + 1)):
        again = rematch.of(game, last, 2, seat(starter))
        for user in others:
            again = lobby.join(again, seat(user))
        assert table(lobby.ready(again, starter).setup) == table(last)
