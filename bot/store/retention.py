"""Servers that have removed the bot, and deleting their data."""

from collections.abc import Collection

from sqlalchemy import delete, select, update

from bot.store import piecemeal, schema
from bot.store.database import Database
from bot.store.games import Shards
from bot.store.schema import games, servers

GAMES_AT_ONCE = 10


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
    """Its row of `servers` goes last, so that the next sweep finishes what a stop interrupts."""
    tables = schema.metadata.sorted_tables
    ids = [row.id for row in await db.rows(select(games.c.id).filter_by(guild=guild))]
    for piece in piecemeal.pieces(ids, GAMES_AT_ONCE):
        parts = (delete(t).where(t.c.game_id.in_(piece)) for t in tables if "game_id" in t.c)
        await db.execute(*parts, delete(games).where(games.c.id.in_(piece)))
    for table in sorted((t for t in tables if "guild" in t.c), key=lambda t: t is servers):
        await piecemeal.change(db, table, table.c.guild == guild, delete(table))
