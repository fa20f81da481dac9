"""One timer for each table. It wakes, checks that it still matters, and takes the one path."""

import asyncio
from collections.abc import Callable

from bot.games import moves
from bot.store.errors import Unavailable
from bot.tables import absence, pausing, play
from bot.tables.room import Room, Step
from bot.tables.state import Refused, TableState
from bot.tables.table import BLIP_SECONDS, Table
from bot.tables.thinking import computer_move
from bot.tables.timing import Act, Due, Timing, automatic
from bot.tasks import Tasks, after

RETRY_SECONDS = 10
EARLY = 0.002  # a timer may fire a hair before its time


class Clock:
    def __init__(self, room: Room, timing: Timing, tasks: Tasks) -> None:
        self._room = room
        self._timing = timing
        self._tasks = tasks
        self.on_hold: Callable[[Table], None] = lambda table: None  # and on release
        self._timers: dict[Table, asyncio.Handle] = {}
        self._acting: set[Table] = set()

        self._stopped = False

    def changed(self, table: Table, before: TableState | None) -> None:
        self.wind(table)

    def removed(self, table: Table) -> None:
        self._unwind(table)

    def hold(self, table: Table) -> None:
        """While its players' taps cannot reach us, or they cannot see that it is their turn."""
        table.held_since = table.held_since or self._room.now()
        self.on_hold(table)
        self.wind(table)

    def release(self, table: Table) -> None:
        since, now, table.held_since = table.held_since, self._room.now(), None
        if since is not None:
            table.make_up_for(since, now, short=now - since <= BLIP_SECONDS)
            self.on_hold(table)
        self.wind(table)

    def stop(self) -> None:
        self._stopped = True
        for table in list(self._timers):
            self._unwind(table)

    def _unwind(self, table: Table) -> None:
        if timer := self._timers.pop(table, None):
            timer.cancel()

    def wind(self, table: Table, at_least: float = 0) -> None:
        self._unwind(table)
        idle = self._stopped or table in self._acting
        if idle or table.id not in self._room.tables:
            return
        if due := self._timing.next(table):
            delay = max(due.at - self._room.now(), at_least)
            self._timers[table] = after(delay, lambda: self._wake(table))

    def _wake(self, table: Table) -> None:
        self._acting.add(table)
        self._tasks.start(self._act(table), f"game {table.id}")

    async def _act(self, table: Table) -> None:
        wait = RETRY_SECONDS
        try:
            due = self._timing.next(table)
            if due and due.at <= self._room.now() + EARLY:
                await self.do(table, due)
            wait = 0
        except Overtaken:
            wait = 0
        except (Unavailable, Refused):
            pass  # the store has logged it, or the game has closed
        finally:
            self._acting.discard(table)
            self.wind(table, wait)

    async def do(self, table: Table, due: Due) -> None:
        state, seat = table.state, due.seat
        match due.act:
            case Act.ALERT:
                table.alerts.add(seat)
                table.alerted.add(seat)
                self._room.touch(table)
            case Act.RETIRE:
                await self._room.retire(table)
            case _:
                step = await _step_for(table, due)

                def if_unchanged(now: TableState) -> TableState:
                    if now is not state or self._timing.next(table) != due:
                        raise Overtaken
                    return step(now)

                await self._room.change(table, if_unchanged)


class Overtaken(Exception):
    """A tap came first."""


async def _step_for(table: Table, due: Due) -> Step:
    state, seat = table.state, due.seat
    match due.act:
        case Act.DEAL:
            return play.deal_next
        case Act.CLOSE:
            return play.end
        case Act.END_HOLIDAY:
            return pausing.end_holiday
        case Act.AUTOMATIC:
            card = automatic(table, seat) or ""
            return lambda now: play.own_move(now, seat, card)
        case Act.LAST_CARD:
            last = moves.play(state.dealt.last_card(seat) or "")
            return lambda now: play.move(now, seat, last)
    move = await computer_move(state, seat)
    if due.act is Act.DEADLINE:
        return lambda now: absence.missed(play.move(now, seat, move, stand_in=True), seat)
    return lambda now: play.move(now, seat, move, stand_in=now.setup.seats[seat].user is not None)
