"""Changing a great many rows a few at a time, so that no table's move waits long for the writer."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Delete, Table, Update, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database

T = TypeVar("T")
ROWS_AT_ONCE = 120


def pieces(things: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (things[start : start + size] for start in range(0, len(things), size))


async def change(
    db: Database, table: Table, where: ColumnElement[bool], how: Update | Delete
) -> None:
    """The rows are found without the writer, which then needs only their keys."""
    keys = list(table.primary_key)
    found = await db.rows(select(*(key.label(f"its_{key.name}") for key in keys)).where(where))
    by_key = how.where(*(key == bindparam(f"its_{key.name}") for key in keys))

    async def job(connection: AsyncConnection, rows: Sequence[Any]) -> None:
        await connection.execute(by_key, [row._asdict() for row in rows])

    for piece in pieces(found, ROWS_AT_ONCE):
        await db.write(partial(job, rows=piece))
