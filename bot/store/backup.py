"""A consistent copy of a SQLite file, made while it is in use."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.errors import Unusable

# Discord may by then show later moves than these games have, so their messages cannot be reused.
MARK_REWOUND = """
    UPDATE games SET posted = json_set(json_remove(posted, '$.alerts'), '$.rewound', json('true'))
    WHERE live AND json_valid(posted)
"""


def copy_file(source: Path, target: Path, script: str = "") -> None:
    with closing(sqlite3.connect(source)) as live:
        write_copy(live, target, script)


def write_copy(live: sqlite3.Connection, target: Path, script: str = "") -> None:
    """The copy appears under its name only when it is whole, and the script has run on it."""
    partial = Path(f"{target}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.executescript(script)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            partial.unlink()
        raise Unusable(
            f"The backup {target} cannot be written ({error}): check its folder and the free space."
        ) from None
