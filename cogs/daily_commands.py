"""The daily deal."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

from discord.ext import commands
from pydantic import Field

from bot.discord import allowed
from bot.discord.failures import TROUBLE
from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.model.setup import Setup
from bot.store import daily_attempts
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.tables import daily_deal, people
from bot.tables.room import Room
from bot.tables.state import Refused
from bot.tasks import Tasks
from bot.ui import daily_reports
from bot.ui.presenter import ShownGame
from bot.ui.screen import Screen
from bot.ui.screens import daily_ranking as screens
from cogs.router import tap

Day = Annotated[date, Field(gt=date(2000, 1, 1))]


@dataclass(eq=False)
class DailyDeal(commands.Cog):
    room: Room
    db: Database
    publisher: Publisher
    tasks: Tasks
    _expert: asyncio.Lock = field(default_factory=asyncio.Lock)  # it plays one deal at a time

    @tap("daily.play")
    async def play(self, reply: Reply, game: ShownGame) -> None:
        seat = await people.seat_for(self.db, reply.person)
        if table := await daily_deal.attempt(self.room, game, reply.guild, seat):
            await self.publisher.panel(self.publisher.noticed(reply, table), reply.user).open(reply)
            self.tasks.start_chore(self._let_expert_play(game, table.setup), f"game {table.id}")
        else:
            await reply.show(await self._ranking(reply, game, None))

    @tap("daily.ranking")
    async def ranking(self, reply: Reply, game: ShownGame, day: Day) -> None:
        await reply.update(await self._ranking(reply, game, day))

    @tap("daily.share")
    async def share(self, reply: Reply, game: ShownGame, day: Day) -> None:
        shown = await daily_reports.read(self.db, game, reply.guild, day, reply.user)
        if shown.own is None:
            raise Refused("You have no result for that day.")
        await allowed.check_channel(self.db, reply)
        allowed.check_may_post(reply)
        game_id = shown.own.ranked.game_id
        if not await daily_attempts.set_shared(self.db, game_id, True):
            raise Refused("You have already shared that result.")
        try:
            await reply.update(await self._ranking(reply, game, day))
            await reply.announce(screens.shared(shown, shown.own))
        except (*TROUBLE, Unavailable):
            await daily_attempts.set_shared(self.db, game_id, False)
            raise

    async def _ranking(self, reply: Reply, game: ShownGame, day: date | None) -> Screen:
        return await daily_reports.ranking(self.room, game, reply.guild, day, reply.user)

    async def _let_expert_play(self, game: ShownGame, attempt: Setup) -> None:
        """While the day's first player does, so that nobody waits for it."""
        assert attempt.kind.day is not None
        which = (self.db, attempt.guild, game.key, attempt.kind.day)
        async with self._expert:
            with suppress(Unavailable):  # the next player's attempt tries again
                if await daily_attempts.expert_score(*which) is None:
                    score = await daily_deal.expert_score(game, attempt)
                    await daily_attempts.save_expert_score(*which, score)
