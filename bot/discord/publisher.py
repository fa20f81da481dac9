"""Hears every change to a table, and has its messages redrawn. Play never waits for this."""

from dataclasses import dataclass, field
from functools import partial

import discord

from bot.discord import permissions
from bot.discord.alerts import Alerter
from bot.discord.faces import Faces
from bot.discord.panel import Panel
from bot.discord.reply import Reply
from bot.discord.sender import Sender
from bot.discord.table_message import TableMessage
from bot.tables.room import Room
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui.drawing import Pictures

UNBLOCK_SECONDS = 60  # between tries, when Discord refuses though the permissions look right
_ELSEWHERE = "type `/table show` in another channel to carry on there"


@dataclass
class Messages:
    public: TableMessage
    alerter: Alerter
    panels: dict[int, Panel] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)  # permissions, as of the latest tap


@dataclass(eq=False)
class Publisher:
    _room: Room
    _timing: Timing
    _tasks: Tasks
    _faces: Faces
    _sender: Sender
    _pictures: Pictures | None  # None if the host has turned them off
    _messages: dict[Table, Messages] = field(default_factory=dict)

    def changed(self, table: Table, before: TableState | None) -> None:
        if table not in self._messages:
            common = (table, self._room, self._timing, self._tasks, self._sender)
            public = TableMessage(*common, self._pictures, partial(self._tell_panels, table))
            self._messages[table] = Messages(public, Alerter(*common))
        messages = self._messages[table]
        if before is not table.state:
            messages.public.changed(before)
        self._tell_panels(table, follow=False)
        messages.alerter.changed()

    def removed(self, table: Table) -> None:
        self._messages.pop(table, None)

    async def refresh(self, tables: list[Table]) -> None:
        for table in tables:
            if messages := self._messages.get(table):
                await messages.public.refresh()

    def panel(self, table: Table, user: int) -> Panel:
        panels = self._messages[table].panels if table in self._messages else {}
        if user not in panels:
            trouble = partial(self.trouble, table)
            panels[user] = Panel(
                table, user, self._room, self._timing, self._tasks, self._faces, trouble
            )
        return panels[user]

    def show_again(self, table: Table) -> None:
        """Bring the table to the foot of its channel."""
        if messages := self._messages.get(table):
            messages.missing, messages.alerter.muted = [], False
            messages.public.retry(move_down=True)

    def reset_menus(self, table: Table) -> None:
        """A menu shows what was picked, even if it was refused, until its message is edited."""
        if (messages := self._messages.get(table)) and messages.public.blocked_at is None:
            messages.public.retry()

    def noticed(self, reply: Reply, table: Table) -> Table:
        reply.game_id = table.id
        self._check_permissions(table, reply.interaction)
        return table

    def _check_permissions(self, table: Table, interaction: discord.Interaction) -> None:
        """Every tap says which permissions we have, so a tap is when to try again."""
        messages = self._messages.get(table)
        if messages is None or interaction.channel_id != table.setup.channel:
            return
        was_missing, messages.missing = messages.missing, permissions.missing(interaction)
        if not permissions.may_attach(interaction) and table.posted.pictures:
            table.posted = table.posted.but(pictures=False)
        if (blocked_at := messages.public.blocked_at) is None or messages.missing:
            return
        if was_missing or self._room.now() - blocked_at >= UNBLOCK_SECONDS:
            messages.alerter.muted = False
            messages.public.retry()

    def trouble(self, table: Table) -> str | None:
        """Why the table cannot be shown in its channel, if it cannot."""
        messages = self._messages.get(table)
        if messages is None or not table.setup.kind.public:
            return None
        if table.setup.channel is None:
            return f"⚠️ This table has lost its channel: {_ELSEWHERE}."
        if messages.missing:
            return (
                f"⚠️ {permissions.complaint(messages.missing)} You can play on here, or "
                f"{_ELSEWHERE}."
            )
        if messages.public.blocked_at is not None:
            return (
                f"⚠️ I may not post in the table's channel. You can play on here, or {_ELSEWHERE}."
            )
        return None

    def _tell_panels(self, table: Table, follow: bool) -> None:
        if messages := self._messages.get(table):
            messages.alerter.muted = messages.public.blocked_at is not None
            for panel in messages.panels.values():
                panel.changed(follow)
