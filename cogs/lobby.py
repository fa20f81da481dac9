"""The lobby's buttons and menus."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from discord.ext import commands

from bot.ai.computer import Level
from bot.discord import permissions
from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.model.setup import Pace
from bot.store.database import Database
from bot.tables import lobby, pausing, people, play, saved_rules, voting
from bot.tables.room import Room
from bot.tables.table import Table
from bot.ui.screens import more
from bot.ui.screens.lobby import ALONE, SHUFFLE
from bot.ui.sight import game_of
from cogs.router import chosen, tap


@dataclass(eq=False)
class Lobby(commands.Cog):
    room: Room
    db: Database
    publisher: Publisher

    @tap("lobby.join")
    async def join(self, reply: Reply, table: Table) -> None:
        seat = await people.seat_for(self.db, reply.person)
        await self.room.change(table, lambda now: lobby.join(now, seat))
        await self.publisher.panel(table, reply.user).open(reply)

    @tap("lobby.add")
    async def add_computer(self, reply: Reply, table: Table) -> None:
        await self.room.change(table, lambda now: lobby.add_computer(now, reply.user))

    @tap("lobby.remove")
    async def remove_computer(self, reply: Reply, table: Table) -> None:
        await self.room.change(table, lambda now: lobby.remove_computer(now, reply.user))

    @tap("lobby.deal")
    async def deal(self, reply: Reply, table: Table) -> None:
        await self.room.change(table, lambda now: play.begin(lobby.ready(now, reply.user)))
        if not (panel := self.publisher.panel(table, reply.user)).alive:
            await panel.open(reply)

    @tap("lobby.cancel")
    async def cancel(self, reply: Reply, table: Table) -> None:
        moderator = permissions.is_moderator(reply.interaction)
        await self.room.change(
            table, lambda now: voting.vote_to_end(lobby.undealt(now), reply.user, moderator)
        )
        if table.setup.open:
            await reply.show(more.voted(table.setup))

    @tap("lobby.shorter")
    async def shorter(self, reply: Reply, table: Table) -> None:
        changes = game_of(table.state).shorter
        await self.room.change(
            table, lambda now: lobby.change_rules(now, reply.user, lambda rules: rules.but(changes))
        )

    @tap("lobby.preset")
    async def preset(self, reply: Reply, table: Table) -> None:
        with self._menu(table):
            game = table.state.game
            options, name = await saved_rules.look_up(self.db, game, reply.guild, reply.choice)
            await self.room.change(
                table, lambda now: lobby.change_rules(now, reply.user, lambda _: options, name)
            )

    @tap("lobby.partner")
    async def partner(self, reply: Reply, table: Table) -> None:
        with self._menu(table):
            if reply.choice == SHUFFLE:
                await self.room.change(table, lambda now: lobby.shuffle_seats(now, reply.user))
            else:
                other = None if reply.choice == ALONE else chosen(reply, int)
                await self.room.change(table, lambda now: lobby.partner(now, reply.user, other))

    @tap("lobby.level")
    async def level(self, reply: Reply, table: Table) -> None:
        with self._menu(table):
            level = chosen(reply, Level)
            await self.room.change(table, lambda now: lobby.set_level(now, reply.user, level))

    @tap("lobby.pace")
    async def pace(self, reply: Reply, table: Table) -> None:
        with self._menu(table):
            pace = chosen(reply, Pace)
            await self.room.change(table, lambda now: pausing.set_pace(now, reply.user, pace))

    @contextmanager
    def _menu(self, table: Table) -> Iterator[None]:
        before = table.state
        try:
            yield
        finally:
            if table.state is before:
                self.publisher.reset_menus(table)
