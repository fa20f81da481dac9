"""Stopping the clocks while a shard is cut off, since its players cannot move."""

from dataclasses import dataclass, field

from discord.ext import commands

from bot.discord.publisher import Publisher
from bot.store.games import Shards
from bot.tables.clock import Clock
from bot.tables.room import Room
from bot.tables.table import Table
from bot.tasks import Tasks

BLIP_SECONDS = 5  # Discord asks for a reconnection every few hours, which takes about one


@dataclass(eq=False)
class Outages(commands.Cog):
    room: Room
    publisher: Publisher
    tasks: Tasks
    clock: Clock
    shards: Shards
    _down_since: dict[int, float] = field(default_factory=dict)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._down_since.setdefault(shard, self.room.now())
        for table in self._tables_of(shard):
            self.clock.hold(table)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        now, tables = self.room.now(), self._tables_of(shard)
        if now - self._down_since.pop(shard, now) > BLIP_SECONDS:
            for table in tables:
                table.restart_clock(now)
                self.room.touch(table)
            self.tasks.start_chore(self.publisher.refresh(tables), "redrawing after an outage")
        for table in tables:
            self.clock.release(table)

    def _tables_of(self, shard: int) -> list[Table]:
        tables = self.room.tables.values()
        return [table for table in tables if self.shards.of(table.setup.guild) == shard]
