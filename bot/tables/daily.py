"""The daily deal: the same few hands for everyone in a server, against the same computers."""

import secrets
from datetime import UTC, date, datetime

from bot.ai.computer import Level
from bot.store import daily as stored
from bot.store.setup import Daily, Posted, Seat, Setup
from bot.tables import lobby, seating, shuffling
from bot.tables.game import Game
from bot.tables.room import Room
from bot.tables.table import Table


def today(room: Room) -> date:
    return datetime.fromtimestamp(room.now(), UTC).date()


def still_secret(room: Room, setup: Setup) -> bool:
    """Whether others in the server may yet play these very cards."""
    return setup.daily is not None and setup.daily.day >= today(room)


def under_way(room: Room, game: Game, guild: int, user: int) -> Table | None:
    for table in room.of_person(user, guild):
        if table.setup.game == game.key and still_secret(room, table.setup):
            return table
    return None


async def begin(room: Room, game: Game, guild: int, person: Seat) -> Table:
    """Raises `Conflict` if the person has had today's attempt."""
    fresh = Daily(
        day=today(room),
        secret=secrets.randbits(63),
        dealer=secrets.randbelow(game.daily.players),
        decks=tuple(" ".join(shuffling.deck()) for _ in range(game.daily.deals)),
    )
    deal = await stored.of_the_day(room.db, guild, game.key, fresh)
    seats = [person]
    while len(seats) < game.daily.players:
        seats.append(seating.computer(seats))
    position = lobby.new(game, game.options.read(game.daily.rules), guild, None, seats)
    seated = seating.as_dealt(position.options, position.setup.seats)
    position = position.set_up(daily=deal, level=Level.EXPERT.value, seats=seated)
    return await room.open(position, Posted())
