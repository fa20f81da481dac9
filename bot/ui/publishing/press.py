"""What every publisher of a message works with."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.store import games
from bot.store.errors import Unavailable
from bot.tables.room import Room
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui.faces import Faces
from bot.ui.publishing.courier import Courier
from bot.ui.studio import Studio


@dataclass(frozen=True)
class Press:
    room: Room
    timing: Timing
    tasks: Tasks
    faces: Faces
    courier: Courier
    studio: Studio | None  # None if the host has turned pictures off

    async def remember(self, table: Table, **posted: Any) -> None:
        """If this cannot be stored, the worst is a second message after a restart."""
        table.posted = table.posted.but(**posted)
        with suppress(Unavailable):
            await games.save_posted(self.room.db, table.id, table.posted)
