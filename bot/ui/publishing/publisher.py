"""Hears every change to a table, and has its messages redrawn. Play never waits for this."""

from dataclasses import dataclass, field

import discord

from bot.tables.position import Position
from bot.tables.table import Table
from bot.ui import permissions
from bot.ui.publishing.alerts import Alerter
from bot.ui.publishing.panel import Panel
from bot.ui.publishing.post import Post
from bot.ui.publishing.press import Press

UNBLOCK_SECONDS = 60  # between tries, when Discord refuses though the permissions look right
_ELSEWHERE = "type `/table show` in another channel to carry on there"


@dataclass
class Messages:
    post: Post
    alerter: Alerter
    panels: dict[int, Panel] = field(default_factory=dict)
    missing: list[str] = field(default_factory=list)  # permissions, as of the latest tap


class Publisher:
    def __init__(self, press: Press) -> None:
        self._press = press
        self._messages: dict[Table, Messages] = {}

    def changed(self, table: Table, before: Position | None) -> None:
        if table not in self._messages:
            post = Post(self._press, table, lambda follow: self._tell_panels(table, follow))
            self._messages[table] = Messages(post, Alerter(self._press, table))
        messages = self._messages[table]
        if before is not table.position:
            messages.post.changed(before)
        self._tell_panels(table, follow=False)
        messages.alerter.changed()

    def removed(self, table: Table) -> None:
        self._messages.pop(table, None)

    async def refresh(self, tables: list[Table]) -> None:
        for table in tables:
            if messages := self._messages.get(table):
                await messages.post.refresh()

    def panel(self, table: Table, user: int) -> Panel:
        panels = self._messages[table].panels if table in self._messages else {}
        if user not in panels:
            panels[user] = Panel(self._press, table, user, lambda: self.trouble(table))
        return panels[user]

    def show_again(self, table: Table) -> None:
        """Bring the table to the foot of its channel."""
        if messages := self._messages.get(table):
            messages.missing, messages.alerter.muted = [], False
            messages.post.retry(move_down=True)

    def reset_menus(self, table: Table) -> None:
        """A menu shows what was picked, even if it was refused, until its message is edited."""
        if (messages := self._messages.get(table)) and messages.post.blocked_at is None:
            messages.post.retry()

    def noticed(self, table: Table, interaction: discord.Interaction) -> None:
        """Every tap says which permissions we have, so a tap is when to try again."""
        messages = self._messages.get(table)
        if messages is None or interaction.channel_id != table.setup.channel:
            return
        was_missing, messages.missing = messages.missing, permissions.missing(interaction)
        if not permissions.may_attach(interaction) and table.posted.pictures:
            table.posted = table.posted.but(pictures=False)
        if (blocked_at := messages.post.blocked_at) is None or messages.missing:
            return
        if was_missing or self._press.room.now() - blocked_at >= UNBLOCK_SECONDS:
            messages.alerter.muted = False
            messages.post.retry()

    def trouble(self, table: Table) -> str | None:
        """Why the table cannot be shown in its channel, if it cannot."""
        messages = self._messages.get(table)
        if messages is None or table.setup.daily:
            return None
        if table.setup.channel is None:
            return f"⚠️ This table has lost its channel: {_ELSEWHERE}."
        if messages.missing:
            return (
                f"⚠️ {permissions.complaint(messages.missing)} You can play on here, or "
                f"{_ELSEWHERE}."
            )
        if messages.post.blocked_at is not None:
            return (
                f"⚠️ I may not post in the table's channel. You can play on here, or {_ELSEWHERE}."
            )
        return None

    def _tell_panels(self, table: Table, follow: bool) -> None:
        if messages := self._messages.get(table):
            messages.alerter.muted = messages.post.blocked_at is not None
            for panel in messages.panels.values():
                panel.changed(follow)
