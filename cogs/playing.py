"""The private panel: opening it, and every tap on it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from bot.store.errors import Unavailable
from bot.store.setup import Presence
from bot.tables import absence, ledger, taps
from bot.tables.position import Refused
from bot.tables.table import Table
from bot.ui.publishing.panel import Panel
from bot.ui.reply import Reply
from bot.ui.screens import review
from cogs.desk import Service, Small, explain, tap


class Playing(Service):
    @app_commands.command(description="Open your cards")
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.desk.answer(interaction, self._find_hand)

    async def _find_hand(self, reply: Reply) -> None:
        here = self.room.in_channel(reply.channel)
        if here is None or here.setup.seat_of(reply.user) is None:
            here = next(iter(self.room.of_person(reply.user, reply.guild)), here)
        if here is None:
            raise Refused("You are not in a game here. `/cardnight help` shows how to start one.")
        await self.open(reply, self.desk.visit(reply, here))

    @tap("hand")
    async def open(self, reply: Reply, table: Table) -> None:
        table.position.seat_of(reply.user)
        panel = self.club.publisher.panel(table, reply.user)
        with panel.tapped():
            await self._notice_return(reply, table)
            await panel.open(reply)

    @tap("move")
    async def move(self, reply: Reply, table: Table, seat: Small, seen: Small, move: str) -> None:
        async with self._on_panel(reply, table):
            await taps.move(self.room, table, reply.user, seat, seen, move)
            self.club.flood.forgive(reply.user)

    @tap("queue")
    async def queue(self, reply: Reply, table: Table, seat: Small, seen: Small, move: str) -> None:
        async with self._on_panel(reply, table):
            await taps.queue(self.room, table, reply.user, seat, seen, move)

    @tap("unqueue")
    async def unqueue(self, reply: Reply, table: Table, seat: Small, seen: Small) -> None:
        async with self._on_panel(reply, table):
            taps.unqueue(self.room, table, reply.user, seat, seen)

    @tap("throw")
    async def throw(self, reply: Reply, table: Table, seat: Small, seen: Small, card: str) -> None:
        async with self._on_panel(reply, table):
            taps.pick(table, reply.user, seat, seen, card, throw=True)

    @tap("keep")
    async def keep(self, reply: Reply, table: Table, seat: Small, seen: Small, card: str) -> None:
        async with self._on_panel(reply, table):
            taps.pick(table, reply.user, seat, seen, card, throw=False)

    @tap("swap")
    async def swap(self, reply: Reply, table: Table, to_bids: bool) -> None:
        async with self._on_panel(reply, table) as panel:
            panel.swapped = to_bids

    @tap("panel.refresh")
    async def refresh(self, reply: Reply, table: Table) -> None:
        async with self._on_panel(reply, table):
            pass

    @tap("panel.back")
    async def back(self, reply: Reply, table: Table) -> None:
        async with self._on_panel(reply, table):
            await self.room.change(table, lambda now: absence.come_back(now, reply.user))

    @tap("panel.resume")
    async def resume(self, reply: Reply, table: Table) -> None:
        async with self._on_panel(reply, table):
            await self.room.change(table, lambda now: absence.resume(now, reply.user))

    @tap("panel.hint")
    async def hint(self, reply: Reply, table: Table) -> None:
        async with self._on_panel(reply, table) as panel:
            position = table.position
            if position.setup.daily or not ledger.why_unrated(position):
                raise Refused("There are no hints in a rated game or the daily deal.")
            view = position.dealt.view(seat := position.seat_of(reply.user))
            if seat not in position.waiting or not view.legal:
                raise Refused("Ask for a hint on your turn.")
            advice = await asyncio.to_thread(position.game.computer.hint, view)
            if seat in table.turns and table.position.moved_at[seat] == position.moved_at[seat]:
                panel.say(review.hint(advice))

    @asynccontextmanager
    async def _on_panel(self, reply: Reply, table: Table) -> AsyncIterator[Panel]:
        """Whatever the tap does, or why it is refused, its answer is the panel redrawn."""
        table.position.seat_of(reply.user)
        panel = self.club.publisher.panel(table, reply.user)
        with panel.tapped():
            panel.say(None)
            panel.swapped = False
            try:
                await self._notice_return(reply, table)
                yield panel
            except (Refused, Unavailable) as error:
                panel.say(f"⚠️ {explain(error)}")
            await panel.answer(reply)

    async def _notice_return(self, reply: Reply, table: Table) -> None:
        """Any tap brings back someone who was away. Someone who left must say so."""
        if table.setup.seats[table.position.seat_of(reply.user)].presence is Presence.AWAY:
            await self.room.change(table, lambda now: absence.come_back(now, reply.user))
