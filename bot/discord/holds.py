"""Stopping a table's clock for as long as any cause remains why its players cannot move."""

import asyncio
from collections.abc import Callable, Hashable

from bot.tables.clock import Clock
from bot.tables.table import BLIP_SECONDS, Table


class Holds:
    def __init__(self, clock: Clock) -> None:
        self.on_delay: Callable[[Table], None] | None = None  # its deadline has visibly moved
        self._clock = clock
        self._since: dict[Table, float] = {}
        self._causes: dict[Table, set[Hashable]] = {}

    def put(self, table: Table, cause: Hashable, holds: bool) -> None:
        if holds:
            if table not in self._causes:
                self._since[table] = asyncio.get_running_loop().time()
                self._clock.hold(table)
            self._causes.setdefault(table, set()).add(cause)
        elif cause in self._causes.get(table, ()):
            self._causes[table].remove(cause)
            if not self._causes[table]:
                del self._causes[table]
                self._clock.release(table)
                length = asyncio.get_running_loop().time() - self._since.pop(table)
                if length > BLIP_SECONDS and self.on_delay:
                    self.on_delay(table)

    def lift(self, cause: Hashable) -> None:
        """From every table, those that have closed meanwhile included."""
        for table in list(self._causes):
            self.put(table, cause, holds=False)
