"""`/cardnight`: help, preferences, a server's settings, and privacy."""

from collections.abc import Mapping
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord.reply import Reply
from bot.parties.live import Parties
from bot.store import choices
from bot.store.database import Database
from bot.tables import people
from bot.tables.room import Room
from bot.tables.timing import Timing
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Attachment, Screen, note
from bot.ui.screens import general
from bot.ui.screens.help import help_screen
from cogs.preferences import PersonalPreferences
from cogs.router import Router, edited, managers_only, tap


@dataclass(eq=False)
class General(commands.Cog):
    router: Router
    room: Room
    db: Database
    timing: Timing
    games: Mapping[str, ShownGame]
    personal: PersonalPreferences
    parties: Parties

    # The one command that is also in DMs, for anyone who shares a server with the bot.
    cardnight = app_commands.Group(
        name="cardnight",
        description="Help, preferences and privacy",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
    )

    @cardnight.command(name="help", description="How to start your first game")
    async def help_(self, interaction: discord.Interaction) -> None:
        screen = help_screen(self.games.values(), interaction.guild_id is not None)
        await self.router.answer(interaction, Reply.show, screen)

    @cardnight.command(description="Your alerts, cards, speed and quiet hours")
    async def preferences(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, self.personal.show)

    @cardnight.command(description="Manage Server: pace, pictures, threads and channels")
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, self._show_settings)

    @cardnight.command(description="Download what Card Night holds on you")
    async def mydata(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, self._hand_over)

    @cardnight.command(description="Remove what Card Night holds on you")
    async def forget(self, interaction: discord.Interaction) -> None:
        await self.router.answer(interaction, Reply.show, general.confirm_forgetting())

    @tap("settings.set")
    async def set_setting(self, reply: Reply, name: str) -> None:
        await self._change_setting(reply, name, reply.choice)

    @tap("settings.channels")
    async def set_channels(self, reply: Reply) -> None:
        await self._change_setting(reply, "channels", reply.values)

    @tap("forget")
    async def confirm_forgetting(self, reply: Reply) -> None:
        elsewhere = await people.forget(self.room, reply.user)
        await self.parties.reread(reply.user)
        if elsewhere:
            rest = f"{words.count(elsewhere, 'unfinished game')} in other servers"
            await reply.update(note(f"Done, but for {rest}. Use `/cardnight forget` there too."))
        else:
            await reply.update(note("Done. Card Night holds nothing on you."))

    @tap("dismiss")
    async def dismiss(self, reply: Reply) -> None:
        await reply.update(note("Nothing was changed."))

    async def _show_settings(self, reply: Reply) -> None:
        managers_only(reply)
        await reply.show(
            general.settings(await choices.settings_of(self.db, reply.guild), self.timing)
        )

    async def _change_setting(self, reply: Reply, name: str, value: object) -> None:
        managers_only(reply)
        settings = edited(await choices.settings_of(self.db, reply.guild), {name: value})
        await choices.save_settings(self.db, reply.guild, settings)
        if not settings.pictures:
            for table in self.room.of_server(reply.guild):
                await self.room.remember(table, pictures=False)
        await reply.update(general.settings(settings, self.timing))

    async def _hand_over(self, reply: Reply) -> None:
        await reply.acknowledge(thinking=True)
        file = Attachment("cardnight-my-data.json", await people.data_of(self.room, reply.user))
        text = (
            "What Card Night holds on you. Cards are left out of unfinished games and "
            "today's daily deal."
        )
        await reply.show(Screen(text, attachment=file))
