"""A moderator beginning a season, or giving one a name and a last day."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Literal

from discord.ext import commands
from pydantic import Field

from bot.discord.reply import Reply
from bot.model import days
from bot.store import choices, seasons
from bot.store.database import Database
from bot.store.seasons import Season
from bot.tables.state import Refused
from bot.ui import board_reports
from bot.ui.presenter import ShownGame
from bot.ui.screen import note
from bot.ui.screens import seasons as screens
from cogs.announcer import Announcer
from cogs.router import Small, server_moderators_only, tap

LONGEST = timedelta(days=5 * 366)
Name = Annotated[str, Field(max_length=screens.LONGEST_NAME)]
LastDay = date | Literal["none"]


@dataclass(eq=False)
class Seasons(commands.Cog):
    db: Database
    announcer: Announcer
    now: Callable[[], float]

    async def offer(
        self, reply: Reply, game: ShownGame, name: str | None, typed: str | None
    ) -> None:
        server_moderators_only(reply)
        last_day = None
        if typed:
            zone = (await choices.settings_of(self.db, reply.guild)).zone
            last_day = await asyncio.to_thread(_read_day, typed, days.date_at(zone, self.now()))
            await self._end_of(reply, last_day)
        current = await seasons.current(self.db, reply.guild, game.key, self.now())
        await reply.show(screens.offer(game, current, " ".join((name or "").split()), last_day))

    @tap("season")
    async def begin_unnamed(self, reply: Reply, game: ShownGame, number: Small) -> None:
        await self.begin(reply, game, number, "none", "")

    @tap("season.begin")
    async def begin(
        self, reply: Reply, game: ShownGame, number: Small, last_day: LastDay, name: Name
    ) -> None:
        server_moderators_only(reply)
        ended = await seasons.current(self.db, reply.guild, game.key, self.now())
        season = await self._described(reply, Season(number), last_day, name)
        if await self._save(reply, game, season, during=number - 1):
            champions = await board_reports.champions(self.db, reply.guild, game, ended.number)
            await self.announcer.answer(
                reply, screens.turned(game, ended, champions, season, reply.person.name)
            )

    @tap("season.describe")
    async def describe(
        self, reply: Reply, game: ShownGame, number: Small, last_day: LastDay, name: Name
    ) -> None:
        server_moderators_only(reply)
        current = await seasons.current(self.db, reply.guild, game.key, self.now())
        season = await self._described(reply, current, last_day, name)
        if await self._save(reply, game, season, during=number):
            await self.announcer.answer(reply, screens.described(game, season, reply.person.name))

    async def _described(
        self, reply: Reply, season: Season, last_day: LastDay, name: str
    ) -> Season:
        if isinstance(last_day, date):
            season = season._replace(last_day=last_day, ends_at=await self._end_of(reply, last_day))
        return season._replace(name=name or season.name)

    async def _end_of(self, reply: Reply, last_day: date) -> int:
        zone = (await choices.settings_of(self.db, reply.guild)).zone
        today = days.date_at(zone, self.now())
        if not today <= last_day <= today + LONGEST:
            raise Refused(f"The last day must be from today, `{today}`, to five years from now.")
        return days.end_of(zone, last_day)

    async def _save(self, reply: Reply, game: ShownGame, season: Season, during: int) -> bool:
        guild, now = reply.guild, self.now()
        saved = await seasons.save(self.db, guild, game.key, season, during, reply.channel, now)
        self.announcer.wake()
        current = await seasons.current(self.db, guild, game.key, now)
        await reply.update(note(f"{screens.title(current)} of {game.title} is under way."))
        return saved


def _read_day(typed: str, today: date) -> date:
    import dateparser  # which is slow to load

    settings: Any = {
        "RELATIVE_BASE": datetime.combine(today, time()),
        "PREFER_DATES_FROM": "future",
    }
    settings["PREFER_DAY_OF_MONTH"] = "last"
    with suppress(OverflowError, ValueError):
        if moment := dateparser.parse(typed, languages=["en"], settings=settings):
            return date(moment.year, moment.month, moment.day)
    raise Refused("I could not read that as a day. Try `31 March`, or `in 8 weeks`.")
