"""Keeping long turns' clocks over a restart, which then adds just its own length to them.

A clock is stored just after its step, not with it. If that is lost, the turn starts afresh.
"""

import asyncio
from contextlib import suppress
from itertools import islice

from pydantic import ValidationError

from bot.model.quiet import QuietHours
from bot.model.setup import Pace
from bot.model.stored import Stored
from bot.store import clocks
from bot.store.errors import Unavailable
from bot.tables.clock import Clock
from bot.tables.room import Room
from bot.tables.state import TableState
from bot.tables.table import COMING_BACK_SECONDS, Table
from bot.tables.timing import MINUTE, Timing
from bot.tasks import Tasks

CHUNK = 200  # tables in one write
HEARTBEATS = (30, 30 * MINUTE)  # the shortest and longest time between two


class StoredTurn(Stored):
    moved_at: int  # tells it from the seat's other turns
    used: dict[Pace, float]
    quiet: QuietHours | None
    alerted: bool


class StoredTurns(Stored):
    running: bool
    seats: dict[int, StoredTurn]


class StoredClocks:
    def __init__(self, room: Room, timing: Timing, tasks: Tasks, clock: Clock) -> None:
        self._room, self._timing, self._tasks, self._clock = room, timing, tasks, clock
        clock.on_hold = lambda table: self.changed(table, table.state)
        self._kept: set[str] = set()
        self._unsaved: dict[str, Table] = {}
        self._saving = self._stopped = False
        self._changed_at = 0.0
        self._heartbeat: asyncio.TimerHandle | None = None

    async def restore(self) -> None:
        """Once the room has loaded its tables."""
        for game_id, (text, ran) in (
            await clocks.take_over(self._room.db, self._room.now())
        ).items():
            if table := self._room.tables.get(game_id):
                with suppress(ValidationError):
                    _restore(table, StoredTurns.model_validate_json(text), ran)
                self._kept.add(game_id)
                self._clock.wind(table)
        self._changed_at = self._room.now()
        self._beat_later()

    def changed(self, table: Table, before: TableState | None) -> None:
        if before is not None and (table.id in self._kept or self._has_long_turns(table)):
            self._unsaved[table.id], self._changed_at = table, self._room.now()
            self._save_soon()

    def removed(self, table: Table) -> None:
        self.changed(table, table.state)

    def stop(self) -> None:
        """With a last heartbeat, so that an orderly restart is measured exactly."""
        if self._kept:
            self._save_soon()
        self._stopped = True
        if self._heartbeat:
            self._heartbeat.cancel()

    def _has_long_turns(self, table: Table) -> bool:
        setup = table.setup
        timed = setup.kind.clock and self._timing.turn(setup.pace) > COMING_BACK_SECONDS
        return timed and setup.open and table.state.match is not None

    def _save_soon(self) -> None:
        if not self._saving:
            self._saving = True
            self._tasks.start(self._save(), "storing the clocks")

    async def _save(self) -> None:
        try:
            while True:
                now, tables = self._room.now(), list(islice(self._unsaved.values(), CHUNK))
                turns = {table.id: self._written(table, now) for table in tables}
                for game_id, text in turns.items():
                    del self._unsaved[game_id]
                    (self._kept.add if text else self._kept.discard)(game_id)
                with suppress(Unavailable):
                    await clocks.save(self._room.db, turns, now)
                if not self._unsaved:
                    return
        finally:
            self._saving = False
            self._beat_later()

    def _beat_later(self) -> None:
        """Less often the longer nothing happens. The doubt is always in the players' favour."""
        if self._heartbeat:
            self._heartbeat.cancel()
        if self._kept and not self._stopped:
            wait = min(max((self._room.now() - self._changed_at) / 4, HEARTBEATS[0]), HEARTBEATS[1])
            self._heartbeat = asyncio.get_running_loop().call_later(wait, self._save_soon)

    def _written(self, table: Table, now: float) -> str | None:
        if not self._has_long_turns(table) or table.id not in self._room.tables:
            return None
        pace, seats = table.setup.pace, {}
        for seat, turn in (table.turns | table.paused_turns).items():
            passed = max(0, (table.held_since or now) - turn.began) if table.turns else 0
            seats[seat] = StoredTurn(
                moved_at=table.state.moved_at[seat],
                used=turn.used | {pace: turn.used.get(pace, 0) + passed},
                quiet=turn.quiet if table.setup.seats[seat].attended else None,
                alerted=seat in table.alerted,
            )
        running = bool(table.turns) and table.held_since is None
        return StoredTurns(running=running, seats=seats).model_dump_json()


def _restore(table: Table, stored: StoredTurns, ran: float) -> None:
    pace = table.setup.pace
    for seat, turn in (table.turns | table.paused_turns).items():
        if (was := stored.seats.get(seat)) and was.moved_at == table.state.moved_at[seat]:
            turn.used = was.used | {pace: was.used.get(pace, 0) + (ran if stored.running else 0)}
            turn.quiet, turn.at_least = was.quiet, COMING_BACK_SECONDS
            if was.alerted:
                table.alerted.add(seat)
