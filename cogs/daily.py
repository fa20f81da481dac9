"""The daily deal."""

from datetime import date
from typing import Annotated

from pydantic import Field

from bot.store import daily as stored
from bot.store.errors import Conflict
from bot.tables import daily
from bot.tables.position import Refused
from bot.ui import reports
from bot.ui.presenter import ShownGame
from bot.ui.reply import Reply
from bot.ui.screens import daily as screens
from cogs.desk import Service, tap

Day = Annotated[date, Field(gt=date(2000, 1, 1))]


class DailyDeal(Service):
    @tap("daily.play")
    async def play(self, reply: Reply, game: ShownGame) -> None:
        table = daily.under_way(self.room, game, reply.guild, reply.user)
        try:
            table = table or await daily.begin(
                self.room, game, reply.guild, await self.club.seat_for(reply)
            )
        except Conflict:  # they have had today's attempt, or have just begun it
            table = daily.under_way(self.room, game, reply.guild, reply.user)
        if table:
            await self.club.publisher.panel(self.desk.visit(reply, table), reply.user).open(reply)
        else:
            today = daily.today(self.room)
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
        ranked = await stored.ranking(self.db, reply.guild, game.key, day)
        own = next((each for each in ranked if each.person == reply.user), None)
        if own is None:
            raise Refused("You have no result for that day.")
        streak = await stored.streak(self.db, reply.guild, game.key, reply.user, day)
        await reply.announce(screens.shared(game, day, ranked, own, streak))
