"""Setting a server's time zone, and the channel of its morning post."""

from collections.abc import Callable
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.discord import forms, permissions
from bot.discord.reply import Reply
from bot.model import days
from bot.model.choices import Settings
from bot.store import announcements, choices
from bot.store.database import Database
from bot.tables import daily_times
from bot.tables.state import Refused
from bot.ui.form import Field, Form
from bot.ui.screen import key
from bot.ui.screens import daily_settings as screens
from cogs.announcer import Announcer
from cogs.router import chosen, managers_only, tap

EXAMPLES = "Halifax, London or America/New_York"


@dataclass(eq=False)
class DailySettings(commands.Cog):
    db: Database
    announcer: Announcer
    now: Callable[[], float]

    @tap("zone")
    async def show(self, reply: Reply) -> None:
        managers_only(reply)
        settings = await choices.settings_of(self.db, reply.guild)
        await reply.show(screens.settings(settings, self.now()))

    @tap("zone.ask")
    async def ask_zone(self, reply: Reply) -> None:
        managers_only(reply)
        field = Field("zone", "Zone or city", detail=f"Such as {EXAMPLES}", longest=40)
        await reply.ask(forms.modal(Form(key("zone.set"), "This server's time zone", (field,))))

    @tap("zone.set")
    async def set_zone(self, reply: Reply) -> None:
        managers_only(reply)
        if (zone := days.find_zone(forms.answers(reply.interaction).get("zone", ""))) is None:
            raise Refused(
                f"No time zone has that name. Try a big city that shares your time: {EXAMPLES}."
            )
        settings = await choices.settings_of(self.db, reply.guild)
        await self._save(reply, daily_times.with_zone(settings, zone, self.now()))

    @tap("morning")
    async def set_morning(self, reply: Reply) -> None:
        managers_only(reply)
        channel = chosen(reply, int) if reply.values else None
        if channel:
            _check_may_post_in(reply.interaction.guild, channel)
        settings = await choices.settings_of(self.db, reply.guild)
        await self._save(reply, daily_times.with_morning_post(settings, channel, self.now()))

    async def _save(self, reply: Reply, settings: Settings) -> None:
        due_at = daily_times.next_morning(settings, self.now())
        await announcements.plan_mornings(self.db, reply.guild, settings.morning_channel, due_at)
        await choices.save_settings(self.db, reply.guild, settings)
        self.announcer.wake()
        await reply.update(screens.settings(settings, self.now()))


def _check_may_post_in(guild: discord.Guild | None, channel_id: int) -> None:
    channel = guild.get_channel(channel_id) if guild else None
    if not (guild and isinstance(channel, discord.TextChannel | discord.VoiceChannel)):
        raise Refused(f"I cannot post in <#{channel_id}>. Choose a text channel.")
    if lacking := permissions.missing_in(channel, channel.permissions_for(guild.me)):
        raise Refused(permissions.complaint(lacking, f"<#{channel_id}>"))
