"""Leaderboards, statistics and history, and what a moderator may do to them."""

import asyncio
from dataclasses import dataclass, field

from discord.ext import commands

from bot.discord import allowed
from bot.discord.reply import Reply
from bot.model.results import Category
from bot.model.setup import Person
from bot.store import boards, rerating, seasons
from bot.store.boards import Order
from bot.store.database import Database
from bot.tables.room import Room
from bot.tables.state import Refused
from bot.ui import reports
from bot.ui.drawing import Pictures
from bot.ui.presenter import ShownGame
from bot.ui.screen import note
from bot.ui.screens import general
from cogs.router import Id, Small, chosen, moderators_only, tap


@dataclass(eq=False)
class Leaderboards(commands.Cog):
    room: Room
    db: Database
    pictures: Pictures | None

    _voiding: asyncio.Lock = field(default_factory=asyncio.Lock)

    @tap("board.open")
    async def leaderboard(self, reply: Reply, game: ShownGame) -> None:
        await reply.show(await reports.leaderboard(self.room, game, reply.guild, reply.user))

    @tap("board.page")
    async def page(
        self, reply: Reply, game: ShownGame, kind: Category, period: str, order: Order, page: Small
    ) -> None:
        await reply.update(
            await reports.leaderboard(
                self.room, game, reply.guild, reply.user, kind, period, order, page
            )
        )

    @tap("board.order")
    async def order(self, reply: Reply, game: ShownGame, kind: Category, period: str) -> None:
        await self.page(reply, game, kind, period, chosen(reply, Order), 0)

    @tap("board.period")
    async def period(self, reply: Reply, game: ShownGame, kind: Category, order: Order) -> None:
        await self.page(reply, game, kind, reply.choice, order, 0)

    async def stats(
        self, reply: Reply, game: ShownGame, who: Person, kind: Category | None = None
    ) -> None:
        pictures = await allowed.pictures(self.db, self.pictures, reply)
        await reply.update(
            await reports.figures(self.db, pictures, game, reply.guild, who, reply.user, kind)
        )

    @tap("stats")
    async def other_stats(self, reply: Reply, game: ShownGame, kind: Category, person: Id) -> None:
        name = (await boards.names_of(self.db, reply.guild, {person})).get(person, "This player")
        await self.stats(reply, game, Person(person, name), kind)

    @tap("history")
    async def history(self, reply: Reply, game: ShownGame, person: Id, page: Small) -> None:
        await reply.update(await reports.history(self.db, game, reply.guild, person, page))

    async def void(self, reply: Reply, game: ShownGame, game_id: str) -> None:
        moderators_only(reply)
        game_id = game_id.lower().strip().removeprefix("game ")
        async with self._voiding:
            voided = await rerating.void(self.db, reply.guild, game_id)
        if not voided:
            raise Refused(f"No counted game here has that id. `/{game.key} history` lists them.")
        await reply.show(
            note("That game is void. Ratings and leaderboards are as if it had not been played.")
        )

    async def offer_season(self, reply: Reply, game: ShownGame) -> None:
        moderators_only(reply)
        season = await seasons.of(self.db, reply.guild, game.key)
        await reply.show(general.confirm_season(game, season + 1))

    @tap("season")
    async def begin_season(self, reply: Reply, game: ShownGame, number: Small) -> None:
        moderators_only(reply)
        await seasons.begin(self.db, reply.guild, game.key, number)
        season = await seasons.of(self.db, reply.guild, game.key)
        await reply.update(note(f"Season {season} of {game.title} is under way."))
