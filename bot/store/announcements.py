"""Messages that the bot is to post at a set time: a server's morning post, and a season's end."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, upsert
from bot.store.schema import announcements

MORNING = "morning"


class Announcement(NamedTuple):
    guild: int
    subject: str  # MORNING, or the key of the game whose season ends
    channel: int
    due_at: int


async def plan(connection: AsyncConnection, planned: Announcement) -> None:
    """Replaces any that the server has on that subject."""
    insert = upsert(connection, announcements, "channel", "due_at")
    await connection.execute(insert, planned._asdict())


async def cancel(connection: AsyncConnection, guild: int, subject: str) -> None:
    await connection.execute(delete(announcements).filter_by(guild=guild, subject=subject))


async def soonest(
    db: Database, ours: Callable[[ColumnElement[int]], ColumnElement[bool]]
) -> Announcement | None:
    """`ours` picks this process's servers."""
    query = select(announcements).where(ours(announcements.c.guild))
    rows = await db.rows(query.order_by(announcements.c.due_at).limit(1))
    return Announcement._make(rows[0]) if rows else None


async def take(db: Database, due: Announcement, again_at: int | None) -> bool:
    """Before posting it, so that it is never posted twice. False if it has since been changed."""

    async def job(connection: AsyncConnection) -> bool:
        taken = await connection.execute(delete(announcements).filter_by(**due._asdict()))
        if taken.rowcount and again_at:
            await plan(connection, due._replace(due_at=again_at))
        return bool(taken.rowcount)

    return await db.write(job)


async def plan_mornings(db: Database, guild: int, channel: int | None, first_at: int) -> None:
    """With no channel there are none."""

    async def job(connection: AsyncConnection) -> None:
        await cancel(connection, guild, MORNING)
        if channel:
            await plan(connection, Announcement(guild, MORNING, channel, first_at))

    await db.write(job)
