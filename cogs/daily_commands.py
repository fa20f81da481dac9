"""The daily deal."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from discord.ext import commands
from pydantic import Field

from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.store import daily_attempts
from bot.store.database import Database
from bot.tables import daily_deal, people
from bot.tables.room import Room
from bot.tables.state import Refused
from bot.ui import reports
from bot.ui.presenter import ShownGame
from bot.ui.screens import daily_ranking as screens
from cogs.router import tap

Day = Annotated[date, Field(gt=date(2000, 1, 1))]


@dataclass(eq=False)
class DailyDeal(commands.Cog):
    room: Room
    db: Database
    publisher: Publisher

    @tap("daily.play")
    async def play(self, reply: Reply, game: ShownGame) -> None:
        seat = await people.seat_for(self.db, reply.person)
        table = await daily_deal.attempt(self.room, game, reply.guild, seat)
        if table:
            await self.publisher.panel(self.publisher.noticed(reply, table), reply.user).open(reply)
        else:
            today = daily_deal.today(self.room)
            await reply.show(
                await reports.daily_ranking(self.room, game, reply.guild, today, reply.user)
            )

    @tap("daily.ranking")
    async def ranking(self, reply: Reply, game: ShownGame, day: Day) -> None:
        await reply.update(
            await reports.daily_ranking(self.room, game, reply.guild, day, reply.user)
        )

    @tap("daily.share")
    async def share(self, reply: Reply, game: ShownGame, day: Day) -> None:
        ranked = await daily_attempts.ranking(self.db, reply.guild, game.key, day)
        own = next((each for each in ranked if each.person == reply.user), None)
        if own is None:
            raise Refused("You have no result for that day.")
        streak = await daily_attempts.streak(self.db, reply.guild, game.key, reply.user, day)
        await reply.announce(screens.shared(game, day, ranked, own, streak))
