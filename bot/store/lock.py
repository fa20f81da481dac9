"""One process at a time on a SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout

from bot.store.database import Database
from bot.store.errors import Unusable


@contextmanager
def alone(db: Database) -> Iterator[None]:
    """Keep other processes off a SQLite file. The system frees the lock if this one dies."""
    if db.file is None:
        yield
        return
    lock = FileLock(f"{db.file.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise Unusable(
            f"Another Card Night is already running on {db.file}: stop it first."
        ) from None
    try:
        yield
    finally:
        lock.release()
