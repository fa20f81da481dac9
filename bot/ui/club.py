"""Everything that a command or a tap may need, built once at start-up."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord

from bot.store import choices
from bot.store.database import Database
from bot.store.setup import Seat
from bot.tables.flood import FloodGuard
from bot.tables.position import Refused
from bot.tables.room import Room
from bot.ui import permissions, words
from bot.ui.presenter import ShownGame
from bot.ui.publishing.press import Press
from bot.ui.publishing.publisher import Publisher
from bot.ui.reply import Reply
from bot.ui.studio import Studio


@dataclass(frozen=True)
class Club:
    games: Mapping[str, ShownGame]
    press: Press
    publisher: Publisher
    flood: FloodGuard
    tables_per_person: int

    @property
    def room(self) -> Room:
        return self.press.room

    @property
    def db(self) -> Database:
        return self.press.room.db

    async def seat_for(self, reply: Reply) -> Seat:
        chosen = await choices.preferences_of(self.db, reply.user)
        name = reply.interaction.user.display_name
        return Seat(name=name, user=reply.user, autoplay=chosen.autoplay)

    async def studio_for(self, reply: Reply) -> Studio | None:
        """None where pictures are not wanted, or not allowed."""
        allowed = self.press.studio and permissions.may_attach(reply.interaction)
        wanted = allowed and (await choices.settings_of(self.db, reply.guild)).pictures
        return self.press.studio if wanted else None

    async def check_channel(self, reply: Reply, new_thread: bool = False) -> choices.Settings:
        """Refuses a channel that may not hold a table. Returns the server's settings."""
        settings, channel = (
            await choices.settings_of(self.db, reply.guild),
            reply.interaction.channel,
        )
        parent = channel.parent_id if isinstance(channel, discord.Thread) else reply.channel
        if settings.channels and parent not in settings.channels:
            allowed = words.listed([f"<#{each}>" for each in settings.channels])
            raise Refused(f"This server keeps its tables in {allowed}.")
        if lacking := permissions.missing(reply.interaction, new_thread):
            raise Refused(permissions.complaint(lacking))
        if isinstance(channel, discord.Thread) and channel.locked and not new_thread:
            raise Refused("This thread is locked, so a table cannot be shown in it.")
        return settings
