"""Each game's current season in a server."""

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, upsert
from bot.store.schema import seasons


async def of(db: Database, guild: int, game: str) -> int:
    async with db.connect() as connection:
        return await read(connection, guild, game)


async def read(connection: AsyncConnection, guild: int, game: str, at: float = 0) -> int:
    query = select(func.max(seasons.c.number)).filter_by(guild=guild, game=game)
    return await connection.scalar(query) or 1


async def begin(db: Database, guild: int, game: str, number: int) -> None:
    """Names the season, so that asking twice begins only one."""

    async def job(connection: AsyncConnection) -> None:
        if number == await read(connection, guild, game) + 1:
            row = {"guild": guild, "game": game, "number": number}
            await connection.execute(upsert(connection, seasons), row)

    await db.write(job)
