"""Telling people that it is their turn, and taking the message away once they have moved."""

import secrets

import discord

from bot.discord.redraw import Redraw, passing
from bot.discord.sender import Sender
from bot.model.choices import Alerts
from bot.store import choices
from bot.tables.room import Room
from bot.tables.table import Table, Turn
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui.screen import Screen
from bot.ui.screens import prompts
from bot.ui.sight import Sight

NOT_SENT = (0, 0)


class Alerter:
    def __init__(
        self, table: Table, room: Room, timing: Timing, tasks: Tasks, sender: Sender
    ) -> None:
        self._room, self._timing, self._sender = room, timing, sender
        self._table = table
        self._redraw = Redraw(self._draw, tasks, f"game {table.id}", 0)
        self._turns: dict[int, Turn] = {seat: table.turns[seat] for seat in table.alerts}
        self._nonces: dict[Turn, str] = {}
        self._closed_dms: set[int] = set()  # asking again would count towards a ban
        self.muted = False  # the channel is closed to us

    def changed(self) -> None:
        if self._table.alerts or self._table.posted.alerts:
            self._redraw.request()

    async def _draw(self) -> None:
        table = self._table
        for seat, (channel, message) in table.posted.alerts.items():
            if seat not in table.alerts or self._turns.get(seat) is not table.turns[seat]:
                if message and not self.muted:
                    await self._sender.delete(channel, message)
                others = {s: sent for s, sent in table.posted.alerts.items() if s != seat}
                await self._room.remember(table, alerts=others)
        while unsent := table.alerts - table.posted.alerts.keys():
            seat = min(unsent)
            turn = self._turns[seat] = table.turns[seat]
            sent = await self._send(seat, self._nonces.setdefault(turn, secrets.token_hex(8)))
            self._nonces.clear()
            await self._room.remember(table, alerts={**table.posted.alerts, seat: sent})
            self._redraw.request()  # they may have moved meanwhile

    async def _send(self, seat: int, nonce: str) -> tuple[int, int]:
        table = self._table
        user, channel = table.setup.seats[seat].user, table.setup.channel
        assert user is not None
        how = (await choices.preferences_of(self._room.db, user)).alerts
        if how is Alerts.DM and user not in self._closed_dms:
            if (sent := await self._try(seat, user, None, nonce)) is not None:
                return sent
            self._closed_dms.add(user)
        if how is Alerts.NONE or channel is None or self.muted:
            return NOT_SENT
        return await self._try(seat, user, channel, nonce) or NOT_SENT

    async def _try(
        self, seat: int, user: int, channel: int | None, nonce: str
    ) -> tuple[int, int] | None:
        """To the channel, or else by DM. None if Discord refuses."""

        async def draw() -> Screen | None:
            if seat not in self._table.alerts:
                return None
            sight = Sight.of(self._table, self._timing)
            return prompts.channel_alert(sight, user) if channel else prompts.direct_alert(sight)

        try:
            to = channel or await self._sender.direct_channel(user)
            message = await self._sender.send(to, draw, nonce, ping=user)
            return (to, message) if message else NOT_SENT
        except discord.HTTPException as error:
            if passing(error):
                raise
            return None
