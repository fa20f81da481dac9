"""Leaderboards, statistics and history, and what a moderator may do to them."""

import asyncio

from bot.store import boards, rerating, seasons
from bot.store.boards import Order
from bot.store.facts import Kind
from bot.store.setup import Person
from bot.tables.position import Refused
from bot.ui import reports
from bot.ui.presenter import ShownGame
from bot.ui.reply import Reply
from bot.ui.screen import note
from bot.ui.screens import general
from cogs.desk import Desk, Id, Service, Small, chosen, moderators_only, tap


class Ladder(Service):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._voiding = asyncio.Lock()

    @tap("board.open")
    async def leaderboard(self, reply: Reply, game: ShownGame) -> None:
        await reply.show(await reports.leaderboard(self.room, game, reply.guild, reply.user))

    @tap("board.page")
    async def page(
        self, reply: Reply, game: ShownGame, kind: Kind, period: str, order: Order, page: Small
    ) -> None:
        await reply.update(
            await reports.leaderboard(
                self.room, game, reply.guild, reply.user, kind, period, order, page
            )
        )

    @tap("board.order")
    async def order(self, reply: Reply, game: ShownGame, kind: Kind, period: str) -> None:
        await self.page(reply, game, kind, period, chosen(reply, Order), 0)

    @tap("board.period")
    async def period(self, reply: Reply, game: ShownGame, kind: Kind, order: Order) -> None:
        await self.page(reply, game, kind, reply.choice, order, 0)

    async def stats(
        self, reply: Reply, game: ShownGame, who: Person, kind: Kind | None = None
    ) -> None:
        studio = await self.club.studio_for(reply)
        await reply.update(
            await reports.figures(self.db, studio, game, reply.guild, who, reply.user, kind)
        )

    @tap("stats")
    async def other_stats(self, reply: Reply, game: ShownGame, kind: Kind, person: Id) -> None:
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
