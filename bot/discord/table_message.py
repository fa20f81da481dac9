"""A table's public message, and the story that it leaves in the channel."""

import logging
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.discord import sender as codes
from bot.discord.budget import Priority
from bot.discord.redraw import Redraw, passing
from bot.discord.sender import Draw, Sender
from bot.model.setup import Stage
from bot.store import choices
from bot.tables import absence, saving
from bot.tables.room import Room
from bot.tables.state import Refused, TableState
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui import reports
from bot.ui.drawing import Pictures
from bot.ui.screen import Screen
from bot.ui.screens import lobby
from bot.ui.screens import public_table as screens
from bot.ui.sight import Sight

OLD_SECONDS = 55 * 60  # Discord rations edits to a message over an hour old
_CANNOT_EDIT = (codes.UNKNOWN_MESSAGE, codes.THREAD_ARCHIVED, codes.TOO_OLD_TO_EDIT)

logger = logging.getLogger(__name__)


class TableMessage:
    def __init__(
        self,
        table: Table,
        room: Room,
        timing: Timing,
        tasks: Tasks,
        sender: Sender,
        pictures: Pictures | None,
        tell_panels: Callable[[bool], None],
    ) -> None:
        """`tell_panels` is told when the table moves down the channel (True) or is blocked."""
        self.blocked_at: float | None = None  # Discord has refused, so we have stopped asking
        self._room, self._timing, self._tasks = room, timing, tasks
        self._sender, self._drawing = sender, pictures
        self._table = table
        self._tell_panels = tell_panels
        self._redraw = Redraw(self._draw, tasks, f"game {table.id}", timing.pause)
        self._results: deque[Screen] = deque()  # each ends a message, in its turn
        self._shown: int | None = None
        self._drawn: int | None = None  # on its way to being shown
        self._move_down = self._text_only = False
        self._nonce: str | None = None  # of a send that has not been answered

    def changed(self, before: TableState | None) -> None:
        table, after = self._table, self._table.state
        if before is None:
            self._pick_up()
            return
        if before.match is None and after.match and after.setup.draw:
            self._results.append(screens.draw_for_dealer(self._sight()))
        elif saving.hand_ended(before, after):
            self._results.append(screens.result(self._sight()))
        self._redraw.request(at_once=bool(self._results) or table.posted.message is None)

    def retry(self, move_down: bool = False) -> None:
        """Draw the table again, even if nothing in it has changed."""
        self.blocked_at = self._shown = None
        self._move_down |= move_down
        self._redraw.request(at_once=True)

    async def refresh(self) -> None:
        """Show the deadline that an outage has moved, when Discord has nothing better to do."""
        if not self._too_old():
            await self._sender.until_idle()
            self._redraw.request()

    def _pick_up(self) -> None:
        """After a restart, post at once only what the last process left unposted."""
        table, match = self._table, self._table.state.match
        if (
            match
            and match.outcome
            and table.posted.message
            and table.setup.stage is not Stage.PAUSED
        ):
            self._results.append(screens.result(self._sight()))
        if self._results or table.posted.message is None or not table.setup.open:
            self._redraw.request()

    def _sight(self) -> Sight:
        return Sight.of(self._table, self._timing)

    async def _draw(self) -> None:
        table, channel = self._table, self._table.setup.channel
        if table.id not in self._room.tables or table.told or channel is None:
            return
        try:
            if self.blocked_at is None and not await self._catch_up(channel):
                return
        except discord.HTTPException as error:
            if error.code == codes.UNKNOWN_CHANNEL:
                with suppress(Refused):
                    await self._room.change(table, absence.strand)
            elif error.status == 403 or error.code in (codes.THREAD_LOCKED, codes.THREAD_ARCHIVED):
                logger.warning("game %s: may not post in its channel: %s", table.id, error)
                self.blocked_at = self._room.now()
                self._tell_panels(False)
            elif table.setup.open or passing(error):
                raise
            else:
                logger.error("game %s: its last message was refused: %s", table.id, error)
        if not table.setup.open:
            table.told = True
            self._room.touch(table)

    async def _catch_up(self, channel: int) -> bool:
        """Whether that was the table's last message."""
        table = self._table
        while self._results:
            await self._put(channel, self._next_result, Priority.NEWS)
            self._results.popleft()
            self._text_only = False
            await self._room.remember(table, message=None)
        if not table.setup.open:
            await self._put(channel, self._farewell, Priority.NEWS)
            return True
        if self._has_more():
            moving, self._drawn = self._move_down or table.posted.message is None, None
            await self._put(channel, self._latest, Priority.PLAY)
            self._shown = self._drawn or self._shown
            if moving and self._drawn and table.state.match:
                self._tell_panels(True)
        return False

    def _has_more(self) -> bool:
        """False only in the beat between two hands."""
        return self._table.setup.stage is not Stage.PLAYING or bool(self._table.turns)

    async def _next_result(self) -> Screen:
        return self._results[0]

    async def _farewell(self) -> Screen:
        if self._table.state.match is None:
            return lobby.closed(self._sight())
        return await reports.final(self._room.db, self._pictures(), self._table.state)

    def _pictures(self) -> Pictures | None:
        return self._drawing if self._table.posted.pictures else None

    async def _latest(self) -> Screen | None:
        table, sight = self._table, self._sight()
        if self._results or not table.setup.open or not self._has_more():
            return None  # overtaken while it waited its turn, by what is drawn next
        if sight.view is None:
            saved = await choices.house_rules(self._room.db, table.setup.guild, sight.game.key)
            screen = lobby.lobby(sight, saved)
        else:
            screen = screens.in_play(sight)
        in_place = table.posted.message and not self._move_down and not self._nonce
        if hash(screen) == self._shown and in_place:
            return None
        self._drawn, self._shown = hash(screen), None
        # Pictures are the first thing to go, and stay gone for the hand so that nothing jumps.
        pictures, strained = self._pictures(), self._sender.strained or self._tasks.strained
        self._text_only |= pictures is None or pictures.busy or strained
        if sight.view and pictures and not self._text_only:
            return screen._replace(attachment=await pictures.felt(*screens.felt(sight)))
        return screen

    async def _put(self, channel: int, draw: Draw, priority: Priority) -> None:
        try:
            await self._edit_or_send(channel, draw, priority)
        except discord.Forbidden:
            if self._pictures() is None or self._table.state.match is None or self._results:
                raise
            await self._room.remember(self._table, pictures=False)
            await self._edit_or_send(channel, draw, Priority.NEWS)

    async def _edit_or_send(self, channel: int, draw: Draw, priority: Priority) -> None:
        sender, old = self._sender, self._table.posted.message
        if old and not self._move_down and not self._too_old():
            try:
                return await sender.edit(channel, old, draw, priority)
            except discord.RateLimited:  # for longer than is worth waiting
                pass
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
                old = None if error.code == codes.UNKNOWN_MESSAGE else old
        inviting = self._table.setup.stage is Stage.LOBBY
        unanswered, self._nonce = self._nonce, self._nonce or secrets.token_hex(8)
        message = await sender.send(channel, draw, self._nonce, silent=not inviting)
        if message is None:
            self._nonce = unanswered
            return None
        self._nonce, self._move_down = None, False
        await self._room.remember(self._table, message=message)
        if old:
            self._tasks.start(sender.delete(channel, old), f"game {self._table.id}")
        if unanswered:  # if the earlier try did land, Discord has handed that message back
            await sender.edit(channel, message, draw, Priority.NEWS)
        return None

    def _too_old(self) -> bool:
        posted_at = discord.utils.snowflake_time(self._table.posted.message or 0).timestamp()
        return self._room.now() - posted_at > OLD_SECONDS
