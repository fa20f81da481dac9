"""The daily deal: the same few hands for everyone in a server, against the same computers."""

import secrets
from contextlib import suppress
from datetime import UTC, date, datetime

from bot.ai.computer import Level
from bot.model import kinds
from bot.model.kinds import Daily
from bot.model.setup import Posted, Seat
from bot.store import daily_attempts
from bot.store.errors import Conflict
from bot.tables import lobby, play, seating, shuffling
from bot.tables.game import Game
from bot.tables.room import Room
from bot.tables.state import TableState
from bot.tables.table import Table


def today(room: Room) -> date:
    return datetime.fromtimestamp(room.now(), UTC).date()


def under_way(room: Room, game: Game, guild: int, user: int) -> Table | None:
    wanted = (game.key, today(room))
    theirs = room.of_person(user, guild)
    return next((t for t in theirs if (t.setup.game, t.setup.kind.day) == wanted), None)


async def attempt(room: Room, game: Game, guild: int, person: Seat) -> Table | None:
    """Today's, begun if need be. None if the person has finished it."""
    assert person.user is not None
    if table := under_way(room, game, guild, person.user):
        return table
    fresh = Daily(
        day=today(room),
        secret=secrets.randbits(63),
        dealer=secrets.randbelow(game.daily.players),
        decks=tuple(" ".join(shuffling.deck()) for _ in range(game.daily.deals)),
    )
    deal = await daily_attempts.of_the_day(room.db, guild, game.key, fresh)
    if await daily_attempts.attempted(room.db, guild, game.key, deal, person.user):
        await room.find_lost_tables(guild)
    else:
        noted = daily_attempts.attempt(guild, game.key, deal, person.user)
        with suppress(Conflict):  # they tapped twice
            await room.open(_dealt(game, guild, person, deal), Posted(), noted)
    return under_way(room, game, guild, person.user)


def _dealt(game: Game, guild: int, person: Seat, deal: Daily) -> TableState:
    seats = [person]
    while len(seats) < game.daily.players:
        seats.append(seating.computer(seats))
    state = lobby.new(game, game.options.read(game.daily.rules), guild, None, seats)
    seated = seating.as_dealt(state.options, state.setup.seats)
    return play.begin(state.set_up(kind=kinds.daily(deal), level=Level.EXPERT.value, seats=seated))
