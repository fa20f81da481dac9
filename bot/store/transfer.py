"""Copying one database into another, of either kind, and checking the copy."""

import hashlib
from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Row, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database
from bot.store.errors import Unusable
from bot.store.migrate import migrate
from bot.store.schema import metadata

CHUNK = 5000
Progress = Callable[[str, int, int], None]  # table, rows copied, rows in all


async def transfer(source: Database, target: Database, progress: Progress) -> int:
    """Returns how many rows were copied. Nothing is kept unless every one reads back the same."""
    await migrate(target)
    async with source.connect() as reading, target.connect() as writing:
        # One snapshot throughout, so that games may go on meanwhile.
        if source.file:
            await reading.exec_driver_sql("BEGIN")
        else:
            await reading.execution_options(isolation_level="REPEATABLE READ")
        if any([await _count(writing, table) for table in metadata.sorted_tables]):
            raise Unusable(f"The database {target.name} already holds data: name an empty one.")
        rows = [await _copy(reading, writing, table, progress) for table in metadata.sorted_tables]
        await writing.commit()
    return sum(rows)


async def _copy(
    reading: AsyncConnection, writing: AsyncConnection, table: sa.Table, progress: Progress
) -> int:
    total, done, sent = await _count(reading, table), 0, 0
    async for chunk in _chunks(reading, table):
        await writing.execute(table.insert(), [row._asdict() for row in chunk])
        done, sent = done + len(chunk), sent + _fingerprint(chunk)
        progress(table.name, done, total)
    if sent != sum([_fingerprint(chunk) async for chunk in _chunks(writing, table)]):
        raise Unusable(f"The copy of {table.name} differs from the original, so nothing was kept.")
    return done


async def _count(connection: AsyncConnection, table: sa.Table) -> int:
    return await connection.scalar(select(func.count()).select_from(table)) or 0


async def _chunks(
    connection: AsyncConnection, table: sa.Table
) -> AsyncIterator[Sequence[Row[*tuple[Any, ...]]]]:
    async with connection.stream(select(table)) as rows:
        async for chunk in rows.partitions(CHUNK):
            yield chunk


def _fingerprint(rows: Sequence[Row[*tuple[Any, ...]]]) -> int:
    """A sum, so that the order of the rows does not matter."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(r)).encode()).digest()) for r in rows)
