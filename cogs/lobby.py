"""The lobby's buttons, and its private Options."""

from collections.abc import Callable
from dataclasses import dataclass

from discord.ext import commands

from bot.ai.computer import Level
from bot.discord import permissions
from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.model.setup import Pace
from bot.store.database import Database
from bot.tables import lobby, pausing, people, play, seating, voting
from bot.tables.room import Room
from bot.tables.state import Refused, TableState
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.ui import length
from bot.ui.screens import lobby as screens
from bot.ui.screens import lobby_options, more
from bot.ui.sight import Sight, game_of
from cogs.router import chosen, tap


@dataclass(eq=False)
class Lobby(commands.Cog):
    room: Room
    db: Database
    publisher: Publisher
    timing: Timing

    @tap("lobby.join")
    async def join(self, reply: Reply, table: Table) -> None:
        seat = await people.seat_for(self.db, reply.person)
        try:
            await self.room.change(table, lambda now: lobby.join(now, seat))
        except Refused:
            if table.state.match or not seating.is_full(table.state.options, table.setup.seats):
                raise
            await reply.show(screens.full(Sight.of(table, self.timing)))
        else:
            await self.publisher.panel(table, reply.user).open(reply)

    @tap("lobby.add")
    async def add_computer(self, reply: Reply, table: Table) -> None:
        await self.room.change(table, lambda now: lobby.add_computer(now, reply.user))

    @tap("lobby.deal")
    async def deal(self, reply: Reply, table: Table) -> None:
        if lobby.empty_seats(table.state) and table.setup.seat_of(reply.user) is not None:
            await reply.show(screens.too_few(Sight.of(table, self.timing)))
            return
        await self.room.change(table, lambda now: play.begin(lobby.ready(now, reply.user)))
        if not (panel := self.publisher.panel(table, reply.user)).alive:
            await panel.open(reply)

    @tap("lobby.fill")
    async def fill_and_deal(self, reply: Reply, table: Table) -> None:
        def step(state: TableState) -> TableState:
            return play.begin(lobby.ready(lobby.filled(state, reply.user), reply.user))

        panel = self.publisher.panel(table, reply.user)
        with panel.tapped():
            await self.room.change(table, step)
            await panel.answer(reply)

    @tap("lobby.options")
    async def options(self, reply: Reply, table: Table) -> None:
        await self._show_options(reply, table)

    @tap("lobby.remove")
    async def remove_computer(self, reply: Reply, table: Table) -> None:
        await self._set(reply, table, lambda now: lobby.remove_computer(now, reply.user))

    @tap("lobby.cancel")
    async def cancel(self, reply: Reply, table: Table) -> None:
        moderator = permissions.is_moderator(reply.interaction)
        await self.room.change(
            table, lambda now: voting.vote_to_end(lobby.undealt(now), reply.user, moderator)
        )
        await reply.update(more.voted(table.setup))

    @tap("lobby.shorter")
    async def shorter(self, reply: Reply, table: Table) -> None:
        def step(state: TableState) -> TableState:
            changes = length.shorter(game_of(state), state.setup.pace)
            return lobby.change_rules(state, reply.user, lambda rules: rules.but(changes))

        await self._set(reply, table, step)

    @tap("lobby.partner")
    async def partner(self, reply: Reply, table: Table) -> None:
        if reply.choice == lobby_options.SHUFFLE:
            await self._set(reply, table, lambda now: lobby.shuffle_seats(now, reply.user))
        else:
            other = None if reply.choice == lobby_options.ALONE else chosen(reply, int)
            await self._set(reply, table, lambda now: lobby.partner(now, reply.user, other))

    @tap("lobby.level")
    async def level(self, reply: Reply, table: Table) -> None:
        level = chosen(reply, Level)
        await self._set(reply, table, lambda now: lobby.set_level(now, reply.user, level))

    @tap("lobby.pace")
    async def pace(self, reply: Reply, table: Table) -> None:
        pace = chosen(reply, Pace)
        await self._set(
            reply, table, lambda now: pausing.set_pace(lobby.undealt(now), reply.user, pace)
        )

    async def _set(
        self, reply: Reply, table: Table, step: Callable[[TableState], TableState]
    ) -> None:
        """Options is redrawn if that is what was tapped. The lobby shows the change by itself."""
        tapped = reply.interaction.message
        try:
            await self.room.change(table, step)
        except Refused as refusal:
            await self._show_options(reply, table, f"⚠️ {refusal}")
        else:
            if tapped and tapped.flags.ephemeral:
                await self._show_options(reply, table)

    async def _show_options(self, reply: Reply, table: Table, notice: str | None = None) -> None:
        sight, moderator = Sight.of(table, self.timing), permissions.is_moderator(reply.interaction)
        await reply.update(lobby_options.options(sight, reply.user, moderator, notice))
