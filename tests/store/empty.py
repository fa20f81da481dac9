"""A new SQLite file, migrated once and then copied, since most tests need one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database, is_url
from bot.store.migrate import migrate


def prepare(address):
    """Anything but a file that is not there yet is left as it is."""
    if not is_url(str(address)) and not Path(address).exists():
        Path(address).write_bytes(_empty())


@cache
def _empty():
    async def create(file):
        async with aclosing(Database(str(file))) as db:
            await migrate(db)

    # In a thread, because the caller's loop is running.
    with TemporaryDirectory() as folder, ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, create(file := Path(folder, "empty.db"))).result()
        return file.read_bytes()
