"""Reading the rules, the House rules editor, and a server's saved rules."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord import permissions
from bot.discord.reply import Reply
from bot.store import choices
from bot.store.database import Database
from bot.store.errors import Unavailable
from bot.tables import lobby, saved_rules, seating
from bot.tables.room import Room
from bot.tables.state import Refused
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Screen, key
from bot.ui.screens import house_rules as screens
from bot.ui.sight import Sight
from cogs.router import UNKNOWN, Small, chosen, managers_only, tap

USUAL_PLAYERS = 4


@dataclass(eq=False)
class HouseRules(commands.Cog):
    room: Room
    db: Database
    timing: Timing

    @tap("rules")
    async def usual_rules(self, reply: Reply, game: ShownGame) -> None:
        await self.rules(reply, game, None)

    async def rules(self, reply: Reply, game: ShownGame, preset: str | None) -> None:
        """A preset's; or else those of this channel's table, or the server's default."""
        table = self.room.in_channel(reply.channel)
        if preset is None and table and table.setup.game == game.key:
            options, name, seated = (
                table.state.options,
                table.setup.saved_as,
                len(table.setup.seats),
            )
        else:
            options, name = await saved_rules.look_up(self.db, game, reply.guild, preset)
            seated = min(USUAL_PLAYERS, options.player_counts[-1])
        await reply.show(screens.in_force(game, options, name, seating.table_size(options, seated)))

    async def suggest(
        self, game: ShownGame, guild: int | None, typed: str
    ) -> list[app_commands.Choice[str]]:
        saved = []
        with suppress(Unavailable):
            saved = await choices.house_rules(self.db, guild or 0, game.key)
        names = {each.name: each.name for each in saved}
        names |= {name: preset.title for name, preset in game.options.presets.items()}
        wanted = typed.strip().casefold()
        return [
            app_commands.Choice(name=title, value=name)
            for name, title in names.items()
            if wanted in title.casefold() or wanted in name
        ]

    @tap("rules.edit")
    async def edit(self, reply: Reply, table: Table) -> None:
        await reply.show(self._editor(reply, table, None))

    @tap("rules.choose")
    async def choose(self, reply: Reply, table: Table) -> None:
        await reply.update(self._editor(reply, table, reply.choice))

    @tap("rules.set")
    async def set_option(self, reply: Reply, table: Table, name: str, _part: Small) -> None:
        change, notice = {name: chosen(reply, object, json=True)}, None
        try:
            await self.room.change(
                table,
                lambda now: lobby.change_rules(now, reply.user, lambda rules: rules.but(change)),
            )
        except Refused as refusal:
            notice = f"⚠️ {refusal}"
        await reply.update(self._editor(reply, table, name, notice))

    @tap("rules.name")
    async def ask_name(self, reply: Reply, table: Table, usual: bool) -> None:
        managers_only(reply)
        form = discord.ui.Modal(
            title="Save these rules", custom_id=key("rules.save", table.id, usual)
        )
        field: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id="name", max_length=saved_rules.LONGEST_NAME
        )
        await reply.ask(form.add_item(discord.ui.Label(text="Their name", component=field)))

    @tap("rules.save")
    async def save(self, reply: Reply, table: Table, usual: bool) -> None:
        managers_only(reply)
        game, options = table.state.game, table.state.options
        name = await saved_rules.save(self.db, game, reply.guild, reply.typed, options, usual)
        if table.state.match is None:
            await self.room.change(
                table, lambda now: now.set_up(saved_as=name) if now.options == options else now
            )
        shown = words.plain(name, saved_rules.LONGEST_NAME)
        notice = f"✅ Saved as **{shown}**{', the default here' if usual else ''}."
        await reply.update(self._editor(reply, table, None, notice))

    async def saved(self, reply: Reply, game: ShownGame) -> None:
        kept = await choices.house_rules(self.db, reply.guild, game.key)
        await reply.update(
            screens.saved_rules(game, kept, permissions.is_manager(reply.interaction))
        )

    @tap("saved.default")
    async def make_default(self, reply: Reply, game: ShownGame) -> None:
        managers_only(reply)
        await choices.make_usual(self.db, reply.guild, game.key, reply.choice)
        await self.saved(reply, game)

    @tap("saved.delete")
    async def delete(self, reply: Reply, game: ShownGame) -> None:
        managers_only(reply)
        await choices.delete_house_rules(self.db, reply.guild, game.key, reply.choice)
        await self.saved(reply, game)

    def _editor(
        self, reply: Reply, table: Table, editing: str | None, notice: str | None = None
    ) -> Screen:
        if editing is not None and editing not in table.state.options.menu:
            raise Refused(UNKNOWN)
        may_save = permissions.is_manager(reply.interaction)
        return screens.editor(Sight.of(table, self.timing), editing, may_save, notice)
