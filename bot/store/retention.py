"""Servers that have removed the bot, and deleting their data."""

from collections.abc import Collection

from sqlalchemy import delete, select, update

from bot.store import schema
from bot.store.database import Database
from bot.store.games import Shards
from bot.store.schema import games, servers


async def note_removal(db: Database, guild: int, at: int | None) -> None:
    """`at` is None when the bot has been added again."""
    await db.execute(update(servers).filter_by(guild=guild).values(removed_at=at))


async def note_membership(db: Database, shards: Shards, present: Collection[int], now: int) -> None:
    """Catch up on the servers that removed or added the bot while it was not running."""
    for row in await db.rows(select(servers).where(shards.hold(servers.c.guild))):
        if (row.guild in present) == (row.removed_at is not None):
            await note_removal(db, row.guild, None if row.guild in present else now)


async def removed_before(db: Database, shards: Shards, moment: int) -> list[int]:
    query = select(servers.c.guild).where(shards.hold(servers.c.guild))
    return [row.guild for row in await db.rows(query.where(servers.c.removed_at <= moment))]


async def delete_server(db: Database, guild: int) -> None:
    its_games = select(games.c.id).filter_by(guild=guild)
    tables = schema.metadata.sorted_tables
    await db.execute(
        *(
            delete(table).where(table.c.game_id.in_(its_games))
            for table in tables
            if "game_id" in table.c
        ),
        *(delete(table).filter_by(guild=guild) for table in tables if "guild" in table.c),
    )
