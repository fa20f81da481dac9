"""Stopping the clocks while a shard is cut off, or Discord is failing, since nobody can move."""

from dataclasses import dataclass

from discord.ext import commands

from bot.discord.availability import Availability
from bot.discord.holds import Holds
from bot.store.games import Shards
from bot.tables.room import Room


@dataclass(eq=False)
class Outages(commands.Cog):
    room: Room
    holds: Holds
    availability: Availability
    shards: Shards

    def __post_init__(self) -> None:
        self.availability.listeners.append(self._calls_fail)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        for table in self.room.tables.values():
            if self.shards.of(table.setup.guild) == shard:
                self.holds.put(table, shard, holds=True)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self.holds.lift(shard)

    def _calls_fail(self, down: bool) -> None:
        if not down:
            self.holds.lift(self.availability)
            return
        for table in self.room.tables.values():
            self.holds.put(table, self.availability, holds=True)
