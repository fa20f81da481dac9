"""Stopping a table's clock for as long as any cause remains why its players cannot move."""

from collections.abc import Callable, Hashable

from bot.tables.clock import Clock
from bot.tables.table import BLIP_SECONDS, Table


class Holds:
    def __init__(self, clock: Clock, now: Callable[[], float]) -> None:
        self.on_delay: Callable[[Table], None] | None = None  # its deadline has visibly moved
        self._clock, self._now = clock, now
        self._causes: dict[Table, set[Hashable]] = {}

    def put(self, table: Table, cause: Hashable, holds: bool) -> None:
        if holds:
            if table not in self._causes:
                self._clock.hold(table)
            self._causes.setdefault(table, set()).add(cause)
        elif cause in self._causes.get(table, ()):
            self._causes[table].remove(cause)
            if not self._causes[table]:
                del self._causes[table]
                length = self._now() - (table.held_since or self._now())
                self._clock.release(table)
                if length > BLIP_SECONDS and self.on_delay:
                    self.on_delay(table)

    def lift(self, cause: Hashable) -> None:
        """From every table, those that have closed meanwhile included."""
        for table in list(self._causes):
            self.put(table, cause, holds=False)
