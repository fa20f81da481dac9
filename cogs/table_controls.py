"""`/table`, the public table's buttons, and its More menu."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord import allowed, permissions
from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.model.setup import Pace
from bot.store.database import Database
from bot.tables import absence, people, seating, voting
from bot.tables.room import Room
from bot.tables.state import Refused
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.ui.screen import Screen, note
from bot.ui.screens import house_rules, prompts
from bot.ui.sight import Sight, game_of
from cogs.router import Router, Small, chosen, tap


@dataclass(eq=False)
class TableControls(commands.Cog):
    router: Router
    room: Room
    db: Database
    timing: Timing
    publisher: Publisher

    table = app_commands.Group(name="table", description="This channel's table")

    @table.command(description="Bring the table to the foot of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, self._show)

    @table.command(description="Finish on the scores as they stand: a moderator, or most players")
    async def end(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, self._end)

    @table.command(description="Leave the table. A computer plays on for you")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self.router.answer(
            interaction, lambda reply: self.leave_game(reply, self._here(reply))
        )

    @table.command(description="Stop the clocks")
    async def pause(self, interaction: discord.Interaction) -> None:
        await self.router.answer(
            interaction, lambda reply: self.set_paused(reply, self._here(reply), True)
        )

    @table.command(description="Play on after a pause")
    async def resume(self, interaction: discord.Interaction) -> None:
        await self.router.answer(
            interaction, lambda reply: self.resume_game(reply, self._here(reply))
        )

    @table.command(description="Change how long each move may take")
    @app_commands.describe(pace="Live, about ten minutes a move, or a day a move")
    async def pace(
        self, interaction: discord.Interaction, pace: Literal["live", "relaxed", "slow"]
    ) -> None:
        await self.router.answer(
            interaction, lambda reply: self._set_pace(reply, self._here(reply), Pace(pace))
        )

    @tap("table.rules")
    async def rules(self, reply: Reply, table: Table) -> None:
        state = table.state
        players = seating.table_size(state.options, len(table.setup.seats))
        await reply.show(
            house_rules.in_force(game_of(state), state.options, table.setup.saved_as, players)
        )

    @tap("table.more")
    async def more(self, reply: Reply, table: Table) -> None:
        await reply.show(self._menu(reply, table))

    @tap("table.resume")
    async def resume_game(self, reply: Reply, table: Table) -> None:
        await self.room.change(table, lambda now: absence.resume(now, reply.user))
        await self.publisher.panel(table, reply.user).open(reply)

    @tap("table.sit")
    async def sit(self, reply: Reply, table: Table, seat: Small) -> None:
        newcomer = await people.seat_for(self.db, reply.person)
        await self.room.change(table, lambda now: absence.take_over(now, newcomer, seat))
        await self.publisher.panel(table, reply.user).open(reply)

    @tap("more.pause")
    async def set_paused(self, reply: Reply, table: Table, paused: bool) -> None:
        step = absence.pause if paused else absence.resume
        await self.room.change(table, lambda now: step(now, reply.user))
        await reply.update(self._menu(reply, table))

    @tap("more.vote")
    async def vote(self, reply: Reply, table: Table, to_finish: bool) -> None:
        if to_finish:
            await self.room.change(
                table, lambda now: voting.vote_to_end(now, reply.user, moderator=False)
            )
        else:
            await self.room.change(table, lambda now: voting.withdraw_vote(now, reply.user))
        await reply.update(
            self._menu(reply, table) if table.setup.open else prompts.voted(table.setup)
        )

    @tap("more.leave")
    async def leave_game(self, reply: Reply, table: Table) -> None:
        await self.room.change(table, lambda now: absence.leave(now, reply.user))
        await reply.update(prompts.left(table.setup))

    @tap("more.pace")
    async def choose_pace(self, reply: Reply, table: Table) -> None:
        await self._set_pace(reply, table, chosen(reply, Pace))

    async def _set_pace(self, reply: Reply, table: Table, pace: Pace) -> None:
        await self.room.change(table, lambda now: voting.set_pace(now, reply.user, pace))
        dealt = table.state.match is not None
        await reply.update(self._menu(reply, table) if dealt else note(f"The pace is now {pace}."))

    async def _show(self, reply: Reply) -> None:
        table = self.room.in_channel(reply.channel) or await self._rehouse(reply)
        if lacking := permissions.missing(reply.interaction):
            raise Refused(permissions.complaint(lacking))
        await reply.show(note("The table is just below."))
        self.publisher.show_again(table)

    async def _rehouse(self, reply: Reply) -> Table:
        """Bring here a game of the caller's that cannot be shown where it was."""
        stranded = filter(self.publisher.trouble, self.room.of_person(reply.user, reply.guild))
        table = next(stranded, None) or self._here(reply)
        await allowed.check_channel(self.db, reply)
        await self.room.change(table, lambda now: now.set_up(channel=reply.channel))
        await self.room.remember(table, message=None)
        return self.publisher.noticed(reply, table)

    async def _end(self, reply: Reply) -> None:
        table, moderator = self._here(reply), permissions.is_moderator(reply.interaction)
        await self.room.change(table, lambda now: voting.vote_to_end(now, reply.user, moderator))
        await reply.show(prompts.voted(table.setup))

    def _here(self, reply: Reply) -> Table:
        if (table := self.room.in_channel(reply.channel)) is None:
            raise Refused("This channel has no table. `/cardnight help` shows how to start one.")
        return self.publisher.noticed(reply, table)

    def _menu(self, reply: Reply, table: Table) -> Screen:
        return prompts.more(Sight.of(table, self.timing), reply.user)
