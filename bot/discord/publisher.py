"""Hears every change to a table, and has its messages redrawn. Play never waits for this."""

from dataclasses import dataclass, field
from functools import partial

import discord

from bot.discord import permissions
from bot.discord.alerts import Alerter
from bot.discord.chat import Chat
from bot.discord.faces import Faces
from bot.discord.holds import Holds
from bot.discord.panel import Panel
from bot.discord.panel_limit import PanelLimit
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
    _holds: Holds
    _chat: Chat
    _limit: PanelLimit
    _hears_dms: bool
    _messages: dict[Table, Messages] = field(default_factory=dict)
    _delayed: dict[Table, None] = field(default_factory=dict)  # a set, oldest first

    def __post_init__(self) -> None:
        self._holds.on_delay, self._chat.on_deletion = self.delayed, self._deleted

    def changed(self, table: Table, before: TableState | None) -> None:
        if table not in self._messages:
            common = (table, self._room, self._timing, self._tasks, self._sender, self._holds)
            self._messages[table] = Messages(
                TableMessage(
                    *common, self._chat, self._pictures, partial(self._tell_panels, table)
                ),
                Alerter(*common, partial(self.panel, table), self._hears_dms),
            )
        messages = self._messages[table]
        if before is not table.state:
            messages.public.changed(before)
            if before and before.dealt_at != table.state.dealt_at and not self._sender.strained:
                for panel in messages.panels.values():
                    if panel.is_in(table.setup.channel):
                        panel.wait_for(messages.public.tried)
            elif before and (users := _newly_awaited(before, table.state)):
                # The table comes down even for a queued card, or its staying would tell of one.
                choosing = [user for at, user in users.items() if not table.state.queued(at)]
                self._bring_down(table, choosing, asked=False)
        self._tell_panels(table, follow=False)
        messages.alerter.changed()

    def removed(self, table: Table) -> None:
        self._messages.pop(table, None)

    def delayed(self, table: Table) -> None:
        """An outage or a restart has moved its deadline."""
        if messages := self._messages.get(table):
            self._tell_panels(table, follow=False)
            messages.alerter.changed()
            if not self._delayed:
                self._tasks.start_chore(self._show_deadlines(), "redrawing after an outage")
            self._delayed[table] = None

    def new_panel(self, user: int, table: Table | None = None) -> Panel:
        common = (self._room, self._timing, self._tasks, self._faces, self._sender.availability)
        return Panel(user, *common, self._limit, self._holds, self._chat, self.trouble, table)

    def panel(self, table: Table, user: int) -> Panel:
        panels = self._messages[table].panels if table in self._messages else {}
        if user not in panels:
            panels[user] = self.new_panel(user, table)
        return panels[user]

    def attach(self, table: Table | None, panel: Panel) -> None:
        """Turn a panel to another table, or to none. It keeps its message."""
        if panel.table and (old := self._messages.get(panel.table)):
            old.panels.pop(panel.user, None)
        if table and (new := self._messages.get(table)):
            new.panels[panel.user] = panel
        panel.table, panel.swapped = table, False
        panel.changed()

    async def posted(self, table: Table) -> Exception | None:
        """Waits for the drawing that is due. Returns the error with which it failed, if it did."""
        if (messages := self._messages.get(table)) is None:
            return None
        await messages.public.tried()
        return messages.public.error

    def show_again(self, table: Table, move_down: bool = True) -> None:
        """Draw the table though nothing has changed: at the foot of its channel, or in place."""
        if messages := self._messages.get(table):
            messages.missing, messages.alerter.muted = [], False
            messages.public.retry(move_down)

    def refreshed(self, table: Table, user: int) -> None:
        """Someone has tapped Refresh, so wants everything in sight."""
        if messages := self._messages.get(table):
            messages.public.bring_back(even_if_unheard_of=not self._chat.heard)
            self._bring_down(table, [user], asked=True)

    def noticed(self, reply: Reply, table: Table) -> Table:
        reply.game_id = table.id
        if messages := self._messages.get(table):
            self._check_permissions(table, messages, reply.interaction)
            messages.public.bring_back(even_if_unheard_of=reply.interaction.message is None)
        return table

    def trouble(self, table: Table) -> str | None:
        """Why the table cannot be shown in its channel, if it cannot."""
        messages = self._messages.get(table)
        if messages is None or not table.setup.kind.public or table.setup.panel_channel:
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

    def _check_permissions(
        self, table: Table, messages: Messages, interaction: discord.Interaction
    ) -> None:
        """Every tap says which permissions we have, so a tap is when to try again."""
        if interaction.channel_id != table.setup.channel:
            return
        was_missing, messages.missing = messages.missing, permissions.missing(interaction)
        if not permissions.may_attach(interaction) and table.posted.pictures:
            table.posted = table.posted.but(pictures=False)
        if (blocked_at := messages.public.blocked_at) is None or messages.missing:
            return
        if was_missing or self._room.now() - blocked_at >= UNBLOCK_SECONDS:
            messages.alerter.muted = False
            messages.public.retry()

    def _bring_down(self, table: Table, users: list[int], asked: bool) -> None:
        messages = self._messages[table]
        coming = messages.public.tried if messages.public.come_down() else None
        for user in users:
            if panel := messages.panels.get(user):
                panel.come_down(asked, coming if panel.is_in(table.setup.channel) else None)

    def _deleted(self, channel: int, message: int) -> None:
        table = self._room.in_channel(channel)
        if table and table.posted.message == message:
            self._messages[table].public.deleted()

    async def _show_deadlines(self) -> None:
        while self._delayed:
            table = next(iter(self._delayed))
            if messages := self._messages.get(table):
                await messages.public.refresh()
            del self._delayed[table]

    def _tell_panels(self, table: Table, follow: bool) -> None:
        if messages := self._messages.get(table):
            messages.alerter.muted = messages.public.blocked_at is not None
            for panel in messages.panels.values():
                panel.changed(follow and panel.is_in(table.setup.channel))


def _newly_awaited(before: TableState, after: TableState) -> dict[int, int]:
    """People whose turn has come, by seat. A new hand brings everything down in any case."""
    if before.match is None or before.dealt_at != after.dealt_at:
        return {}
    seats = ((at, after.setup.seats[at]) for at in after.waiting if at not in before.waiting)
    return {
        at: seat.user
        for at, seat in seats
        if seat.user and seat.attended and not after.dealt.last_card(at)
    }
