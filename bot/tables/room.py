"""Every open table, and the one path by which any of them changes."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Protocol, Unpack

from sqlalchemy import Executable
from sqlalchemy.ext.asyncio import AsyncConnection

from bot import metrics
from bot.model.setup import Posted, PostedChanges, Presence, Stage
from bot.store import games
from bot.store.database import Database
from bot.store.errors import Conflict, Unavailable
from bot.store.games import Saved, Shards
from bot.tables import committing, names, saving, settling
from bot.tables.game import Game
from bot.tables.recovery import recover
from bot.tables.state import Refused, TableState
from bot.tables.table import Table

Step = Callable[[TableState], TableState]
OVER = "That game is over."


class Listener(Protocol):
    def changed(self, table: Table, before: TableState | None) -> None:
        """`before` is None for a table just read from the store."""

    def removed(self, table: Table) -> None: ...


class Room:
    def __init__(self, db: Database, catalog: Mapping[str, Game], now: Callable[[], float]) -> None:
        self.db = db
        self.now = now
        self.listeners: list[Listener] = []
        self.tables: dict[str, Table] = {}
        self._catalog = catalog
        self._by_channel: dict[int, Table] = {}
        metrics.TABLES.set_function(self.tables.__len__)

    async def load(self, shards: Shards) -> None:
        for saved in await games.claim(self.db, shards):
            await self._adopt(saved)

    def find(self, guild: int, game_id: str) -> Table:
        table = self.tables.get(game_id)
        if table is None or table.setup.guild != guild or not table.setup.open:
            raise Refused(OVER)
        return table

    def in_channel(self, channel: int) -> Table | None:
        return self._by_channel.get(channel)

    def of_server(self, guild: int) -> list[Table]:
        return [table for table in self.tables.values() if table.setup.guild == guild]

    def of_person(self, user: int, guild: int | None = None) -> list[Table]:
        """The open tables at which they have a seat, the latest to change first."""
        among = self.tables.values() if guild is None else self.of_server(guild)
        tables = [table for table in among if table.setup.seat_of(user) is not None]
        return sorted((t for t in tables if t.setup.open), key=lambda table: -table.changed_at)

    def played_from(self, channel: int, user: int) -> Table | None:
        """Their table whose panels are in that channel, though it is not, unless they have left."""
        for table in self.of_person(user):
            seat = table.setup.seats[table.state.seat_of(user)]
            if table.setup.panel_channel == channel and seat.presence is not Presence.LEFT:
                return table
        return None

    async def open(self, state: TableState, posted: Posted, *also: Executable) -> Table:
        """A lobby, or a game already begun. `also` is committed with it, or neither is.

        Raises `Conflict` if the channel has a table.
        """
        state = replace(state, setup=names.told_apart(state.setup).but(idle_since=int(self.now())))
        undealt = TableState(state.game, state.setup, state.options)
        change = saving.change(undealt, state, int(self.now()))

        async def job(connection: AsyncConnection) -> None:
            for statement in also:
                await connection.execute(statement)
            await games.create(connection, self.db.keeper, state.setup, posted)
            await games.save(connection, self.db.keeper, change)

        try:
            await self.db.write(job)
        except Conflict:
            await self.find_lost_tables(state.setup.guild)
            raise
        table = Table(replace(state, unsaved=()), posted, self.now())
        self._place(table, undealt)
        return table

    async def change(self, table: Table, step: Step) -> None:
        """Lock, check, apply, commit, swap. The step raises `Refused` to change nothing."""
        commit, reload = partial(self._commit, table, step), partial(self._reload, table)
        await committing.change(table.lock, commit, reload)

    def touch(self, table: Table) -> None:
        """Something that is not stored has changed, such as an alert falling due."""
        self._announce(table, table.state)

    async def remember(self, table: Table, **posted: Unpack[PostedChanges]) -> None:
        """If this cannot be stored, the worst is a second message after a restart."""
        table.posted = table.posted.but(**posted)
        with suppress(Unavailable):
            await games.save_posted(self.db, table.id, table.posted)

    async def retire(self, table: Table) -> None:
        await games.retire(self.db, table.setup)
        self.remove(table)

    def remove(self, table: Table) -> None:
        if self.tables.pop(table.id, None):
            self._free_channel(table, table.setup.channel)
            for listener in self.listeners:
                listener.removed(table)

    async def _commit(self, table: Table, step: Step) -> None:
        if (since := table.doubtful_since) is not None:
            await self._reload(table)
            table.make_up_for(since, self.now())
            self.touch(table)
        before = table.state
        if table.id not in self.tables or not before.setup.open:
            raise Refused(OVER)
        after = settling.settled(before, step(before), self.now())
        if not after.unsaved and after.setup == before.setup:
            return
        if after.setup is not before.setup and after.setup.stage is not Stage.PLAYING:
            after = after.set_up(idle_since=int(self.now()))
        change = saving.change(before, after, int(self.now()))
        try:
            await self.db.write(lambda connection: games.save(connection, self.db.keeper, change))
        except Unavailable:
            table.doubtful_since = since or self.now()
            raise
        metrics.MOVES.inc(sum(entry[0].isdigit() for entry in after.unsaved))
        table.advance(replace(after, unsaved=()), self.now())
        self._place(table, before)

    async def _reload(self, table: Table) -> None:
        """A commit can succeed and still report failure, or another process may have the game."""
        saved = await games.kept(self.db, table.id)
        stored = saved and await recover(self.db, self._catalog, saved, self.now())
        table.doubtful_since = None
        before = table.state
        if not stored:
            self.remove(table)
            raise Refused("That game has just been moved or closed. Please try again.")
        if (stored.state.length, stored.setup) != (before.length, before.setup):
            table.advance(stored.state, self.now())
            self._place(table, before)

    async def find_lost_tables(self, guild: int) -> None:
        """Those whose opening was committed, though the commit reported failure."""
        known = {table.id for table in self.of_server(guild)}  # one may be retired meanwhile
        for saved in await games.kept_for(self.db, guild):
            if saved.id not in known and saved.id not in self.tables:
                await self._adopt(saved)

    async def _adopt(self, saved: Saved) -> None:
        if table := await recover(self.db, self._catalog, saved, self.now()):
            self._place(table, None)

    def _place(self, table: Table, before: TableState | None) -> None:
        self.tables[table.id] = table
        self._free_channel(table, before.setup.channel if before else None)
        if table.setup.open and table.setup.channel is not None:
            self._by_channel[table.setup.channel] = table
        self._announce(table, before)

    def _free_channel(self, table: Table, channel: int | None) -> None:
        if channel is not None and self._by_channel.get(channel) is table:
            del self._by_channel[channel]

    def _announce(self, table: Table, before: TableState | None) -> None:
        for listener in self.listeners:
            listener.changed(table, before)
