"""Where a table stands in its channel: its message is edited in place, or else posted anew."""

import secrets

import discord

from bot.discord import failures
from bot.discord.budget import Priority
from bot.discord.chat import FAR_UP, Chat, Recent
from bot.discord.sender import Draw, Sender
from bot.model.setup import Stage
from bot.tables.room import Room
from bot.tables.table import Table

OLD_SECONDS = 55 * 60  # Discord rations edits to a message over an hour old


class TablePlace:
    def __init__(self, table: Table, room: Room, sender: Sender, chat: Chat) -> None:
        self.move_down = False  # at the next drawing
        self.gone = False  # someone has deleted the message
        self._table, self._room, self._sender, self._chat = table, room, sender, chat
        self._recent: Recent | None = None
        self._replaced: list[tuple[int, int]] = []  # (channel, message), yet to be deleted
        self._nonce: str | None = None  # of a send that has not been answered

    @property
    def settled(self) -> bool:
        """Whether the message is where it should be, so that only a change needs drawing."""
        return bool(self._table.posted.message) and not (self.move_down or self.gone or self._nonce)

    @property
    def far_up(self) -> bool:
        message = self._table.posted.message
        return bool(message and self._recent and self._recent.after(message) >= FAR_UP)

    @property
    def too_old(self) -> bool:
        posted_at = discord.utils.snowflake_time(self._table.posted.message or 0).timestamp()
        return self._room.now() - posted_at > OLD_SECONDS

    def count_chat(self) -> None:
        channel = self._table.setup.channel
        self._recent = self._chat.of(channel) if channel else None

    async def put(self, channel: int, draw: Draw, priority: Priority) -> None:
        sender, old = self._sender, None if self.gone else self._table.posted.message
        if old and not self.move_down and not self.too_old:
            try:
                await sender.edit(channel, old, draw, priority)
            except discord.RateLimited:  # for longer than is worth waiting
                pass
            except discord.HTTPException as error:
                if error.code not in failures.CANNOT_EDIT:
                    raise
                old = None if error.code == failures.UNKNOWN_MESSAGE else old
            else:
                return
        inviting = self._table.setup.stage is Stage.LOBBY and not old
        unanswered, self._nonce = self._nonce, self._nonce or secrets.token_hex(8)
        message = await sender.send(channel, draw, self._nonce, silent=not inviting)
        if message is None:
            self._nonce = unanswered
            return
        self._nonce, self.move_down, self.gone = None, False, False
        await self._room.remember(self._table, message=message)
        if old:
            self._replaced.append((channel, old))
        if unanswered:  # if the earlier try did land, Discord has handed that message back
            await sender.edit(channel, message, draw, Priority.NEWS)

    async def delete_replaced(self) -> None:
        while self._replaced:
            await self._sender.delete(*self._replaced[0])
            del self._replaced[0]

    async def start_afresh(self) -> None:
        """Since the backup, the stored message may have become a result, and another the table."""
        table = self._table
        if channel := table.setup.channel:
            for message in await self._sender.own_messages(channel, table.posted.message):
                if _has_live_controls(message, table.id):
                    await self._sender.delete(channel, message.id)
        await self._room.remember(table, message=None, rewound=False)


def _has_live_controls(message: discord.Message, game: str) -> bool:
    """Those of a lobby, a table in play or a turn alert, as against a result's."""
    controls = (each for row in message.components for each in getattr(row, "children", ()))
    ids = ((getattr(each, "custom_id", None) or "").split(":") for each in controls)
    return any(
        game in rest and name.startswith(("hand", "lobby.", "table.")) for name, *rest in ids
    )
