"""A table's public message, and the story that it leaves in the channel."""

import logging
import secrets
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.store import choices
from bot.store.setup import Stage
from bot.tables import absence, ledger
from bot.tables.position import Position, Refused
from bot.tables.table import Table
from bot.ui import reports
from bot.ui.publishing import courier as codes
from bot.ui.publishing.budget import Priority
from bot.ui.publishing.press import Press
from bot.ui.publishing.redraw import Redraw, passing
from bot.ui.screen import Screen
from bot.ui.screens import lobby
from bot.ui.screens import table as screens
from bot.ui.sight import Sight
from bot.ui.studio import Studio

OLD_SECONDS = 55 * 60  # Discord rations edits to a message over an hour old
_CANNOT_EDIT = (codes.UNKNOWN_MESSAGE, codes.THREAD_ARCHIVED, codes.TOO_OLD_TO_EDIT)

logger = logging.getLogger(__name__)


class Post:
    def __init__(self, press: Press, table: Table, tell_panels: Callable[[bool], None]) -> None:
        """`tell_panels` is told when the table moves down the channel (True) or is blocked."""
        self.blocked_at: float | None = None  # Discord has refused, so we have stopped asking
        self._press = press
        self._table = table
        self._tell_panels = tell_panels
        self._redraw = Redraw(self._draw, press.tasks, f"game {table.id}", press.timing.pause)
        self._results: deque[Screen] = deque()  # each ends a message; none is ever skipped
        self._shown: int | None = None
        self._move_down = self._text_only = False
        self._nonce: str | None = None  # of a send that has not been answered

    def changed(self, before: Position | None) -> None:
        table, after = self._table, self._table.position
        if before is None:
            self._pick_up()
            return
        if before.match is None and after.match and after.setup.draw:
            self._results.append(screens.draw_for_dealer(self._sight()))
        elif ledger.hand_ended(before, after):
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
            await self._press.courier.budget.take(Priority.CHORE)
            self._redraw.request()

    def _pick_up(self) -> None:
        """After a restart, post at once only what the last process left unposted."""
        table, match = self._table, self._table.position.match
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
        return Sight.of(self._table, self._press.timing)

    async def _draw(self) -> None:
        table = self._table
        if table.id not in self._press.room.tables:
            return
        try:
            if table.setup.channel is not None and self.blocked_at is None:
                await self._catch_up(table.setup.channel)
        except discord.HTTPException as error:
            if error.code == codes.UNKNOWN_CHANNEL:
                with suppress(Refused):
                    await self._press.room.change(table, absence.strand)
            elif error.status == 403 or error.code in (codes.THREAD_LOCKED, codes.THREAD_ARCHIVED):
                logger.warning("game %s: may not post in its channel: %s", table.id, error)
                self.blocked_at = self._press.room.now()
                self._tell_panels(False)
            elif table.setup.open or passing(error):
                raise
            else:
                logger.error("game %s: its last message was refused: %s", table.id, error)
        else:
            if table.setup.channel is not None and self.blocked_at is None:
                return
        if not table.setup.open:
            await self._press.room.retire(table)

    async def _catch_up(self, channel: int) -> None:
        table, budget = self._table, self._press.courier.budget
        while self._results or self._has_more():
            routine = table.setup.open and table.posted.message and not self._results
            await budget.take(Priority.PLAY if routine and not self._move_down else Priority.NEWS)
            if self._results:
                await self._put(channel, self._results[0])
                self._results.popleft()
                self._text_only = False
                await self._press.remember(table, message=None)
            elif not table.setup.open:
                await self._put(channel, await self._farewell())
                await self._press.room.retire(table)
                return
            elif self._has_more():
                await self._put_latest(channel)
                return

    def _has_more(self) -> bool:
        """False only in the beat between two hands."""
        return self._table.setup.stage is not Stage.PLAYING or bool(self._table.turns)

    async def _farewell(self) -> Screen:
        if self._table.position.match is None:
            return lobby.closed(self._sight())
        return await reports.final(self._press.room.db, self._studio(), self._table.position)

    def _studio(self) -> Studio | None:
        return self._press.studio if self._table.posted.pictures else None

    async def _put_latest(self, channel: int) -> None:
        press, table, sight = self._press, self._table, self._sight()
        if sight.view is None:
            screen = lobby.lobby(
                sight, await choices.house_rules(press.room.db, table.setup.guild, sight.game.key)
            )
        else:
            screen = screens.in_play(sight)
        drawn = hash(screen)
        if drawn == self._shown and table.posted.message and not self._move_down:
            return
        # Pictures are the first thing to go, and stay gone for the hand so that nothing jumps.
        studio = self._studio()
        strained = press.courier.budget.strained or press.tasks.strained
        self._text_only |= studio is None or studio.busy or strained
        if sight.view and studio and not self._text_only:
            screen = screen._replace(attachment=await studio.felt(*screens.felt(sight)))
        panels_follow = sight.view and (self._move_down or table.posted.message is None)
        await self._put(channel, screen)
        self._shown = drawn
        if panels_follow:
            self._tell_panels(True)

    async def _put(self, channel: int, screen: Screen) -> None:
        try:
            await self._edit_or_send(channel, screen)
        except discord.Forbidden:
            if screen.attachment is None:
                raise
            await self._press.remember(self._table, pictures=False)
            await self._press.courier.budget.take(Priority.NEWS)
            await self._edit_or_send(channel, screen._replace(attachment=None))

    async def _edit_or_send(self, channel: int, screen: Screen) -> None:
        courier, old = self._press.courier, self._table.posted.message
        if old and not self._move_down and not self._too_old():
            try:
                await courier.edit(channel, old, screen)
            except discord.RateLimited:  # for longer than is worth waiting
                pass
            except discord.HTTPException as error:
                if error.code not in _CANNOT_EDIT:
                    raise
                old = None if error.code == codes.UNKNOWN_MESSAGE else old
            else:
                return
            await courier.budget.take(Priority.NEWS)
        self._move_down = False
        inviting = self._table.setup.stage is Stage.LOBBY
        unanswered, self._nonce = self._nonce, self._nonce or secrets.token_hex(8)
        message = await courier.send(channel, screen, self._nonce, silent=not inviting)
        self._nonce = None
        await self._press.remember(self._table, message=message)
        if old:
            self._press.tasks.start(courier.delete(channel, old), f"game {self._table.id}")
        if unanswered:  # if the earlier try did land, Discord has handed that message back
            await courier.budget.take(Priority.NEWS)
            await courier.edit(channel, message, screen)

    def _too_old(self) -> bool:
        posted_at = discord.utils.snowflake_time(self._table.posted.message or 0).timestamp()
        return self._press.room.now() - posted_at > OLD_SECONDS
