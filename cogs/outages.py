"""Stopping the clocks while a shard is cut off, since its players cannot move."""

from discord.ext import commands

from bot.store.games import Shards
from bot.tables.clock import Clock
from bot.tables.table import Table
from bot.ui.club import Club

BLIP_SECONDS = 5  # Discord asks for a reconnection every few hours, which takes about one


class Outages(commands.Cog):
    def __init__(self, club: Club, clock: Clock, shards: Shards) -> None:
        self._club = club
        self._clock = clock
        self._shards = shards
        self._down_since: dict[int, float] = {}

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._down_since.setdefault(shard, self._club.room.now())
        for table in self._tables_of(shard):
            self._clock.hold(table)

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        club, now, tables = self._club, self._club.room.now(), self._tables_of(shard)
        if now - self._down_since.pop(shard, now) > BLIP_SECONDS:
            for table in tables:
                table.restart_clock(now)
                club.room.touch(table)
            club.press.tasks.start_chore(
                club.publisher.refresh(tables), "redrawing after an outage"
            )
        for table in tables:
            self._clock.release(table)

    def _tables_of(self, shard: int) -> list[Table]:
        tables = self._club.room.tables.values()
        return [table for table in tables if self._shards.of(table.setup.guild) == shard]
