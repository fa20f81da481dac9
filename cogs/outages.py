"""Stopping the clocks while a shard is cut off, or Discord is failing, since nobody can move."""

from dataclasses import dataclass
from functools import partial

from discord.ext import commands

from bot.discord.availability import Availability
from bot.discord.discord_time import DiscordTime
from bot.discord.holds import Holds
from bot.store.games import Shards
from bot.tables.room import Room


@dataclass(eq=False)
class Outages(commands.Cog):
    room: Room
    holds: Holds
    availability: Availability
    time: DiscordTime
    shards: Shards

    def __post_init__(self) -> None:
        for cause in (self.availability, self.time):
            cause.listeners.append(partial(self._hold_all, cause))

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        for table in self.room.tables.values():
            if self.shards.of(table.setup.guild) == shard:
                self.holds.put(table, shard, holds=True)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self.holds.lift(shard)

    def _hold_all(self, cause: object, holds: bool) -> None:
        if not holds:
            self.holds.lift(cause)
            return
        for table in self.room.tables.values():
            self.holds.put(table, cause, holds=True)
