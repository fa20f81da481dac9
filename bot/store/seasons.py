"""Each game's seasons in a server. One that nobody has begun or named by hand has no row."""

from datetime import date
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import announcements
from bot.store.announcements import Announcement
from bot.store.database import Database, upsert
from bot.store.schema import seasons


class Season(NamedTuple):
    number: int
    name: str | None = None
    last_day: date | None = None
    ends_at: int | None = None  # the server's midnight after the last day


async def read(connection: AsyncConnection, guild: int, game: str, at: float) -> int:
    """The number of the season under way. The next begins by itself after a last day."""
    query = select(seasons).filter_by(guild=guild, game=game).order_by(seasons.c.number.desc())
    if (latest := (await connection.execute(query.limit(1))).first()) is None:
        return 1
    return int(latest.number + (latest.ends_at is not None and latest.ends_at <= at))


async def recent(db: Database, guild: int, game: str, at: float, most: int) -> list[Season]:
    """The season under way, and then those before it."""
    async with db.connect() as connection:
        current = await read(connection, guild, game, at)
        query = select(seasons).filter_by(guild=guild, game=game)
        rows = await connection.execute(query.where(seasons.c.number > current - most))
    stored = {
        row.number: Season(
            row.number, row.name, row.last_day and date.fromisoformat(row.last_day), row.ends_at
        )
        for row in rows
    }
    numbers = range(current, max(0, current - most), -1)
    return [stored.get(number, Season(number)) for number in numbers]


async def current(db: Database, guild: int, game: str, at: float) -> Season:
    return (await recent(db, guild, game, at, 1))[0]


async def save(
    db: Database, guild: int, game: str, season: Season, during: int, channel: int, at: float
) -> bool:
    """Begin the season after `during`, or describe that one. False if it is no longer under way,
    so that asking twice begins only one. The season's end will be announced in the channel.
    """

    async def job(connection: AsyncConnection) -> bool:
        if await read(connection, guild, game, at) != during:
            return False
        last_day = season.last_day and season.last_day.isoformat()
        row = season._asdict() | {"guild": guild, "game": game, "last_day": last_day}
        await connection.execute(upsert(connection, seasons, *Season._fields[1:]), row)
        await announcements.cancel(connection, guild, game)
        if season.ends_at:
            await announcements.plan(connection, Announcement(guild, game, channel, season.ends_at))
        return True

    return await db.write(job)
