"""Stopping tables and parties while a shard is cut off or Discord is failing: nobody can tap."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from discord.ext import commands

from bot.discord.availability import Availability
from bot.discord.discord_time import DiscordTime
from bot.discord.holds import Holds
from bot.parties.director import Director
from bot.store.games import Shards
from bot.tables.room import Room


@dataclass(eq=False)
class Outages(commands.Cog):
    room: Room
    holds: Holds
    director: Director
    availability: Availability
    time: DiscordTime
    shards: Shards

    def __post_init__(self) -> None:
        for cause in (self.availability, self.time):
            cause.listeners.append(partial(self._hold_all, cause))

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._hold(shard, lambda guild: self.shards.of(guild) == shard)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._lift(shard)

    def _hold_all(self, cause: Hashable, holds: bool) -> None:
        if holds:
            self._hold(cause, lambda _: True)
        else:
            self._lift(cause)

    def _hold(self, cause: Hashable, servers: Callable[[int], bool]) -> None:
        self.director.hold(cause, servers)
        for table in self.room.tables.values():
            if servers(table.setup.guild):
                self.holds.put(table, cause, holds=True)

    def _lift(self, cause: Hashable) -> None:
        self.holds.lift(cause)
        self.director.release(cause)
