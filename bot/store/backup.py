"""A consistent copy of a SQLite file, made while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.errors import Unusable


def copy_file(source: Path, target: Path) -> None:
    """The copy appears under its name only when it is whole."""
    partial = Path(f"{target}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise Unusable(
            f"The backup {target} cannot be written ({error}): check its folder and the free space."
        ) from None
