"""A table's public message, and the story that it leaves in the channel."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.discord import failures
from bot.discord.budget import Priority
from bot.discord.chat import Chat
from bot.discord.holds import Holds
from bot.discord.redraw import Redraw
from bot.discord.sender import Draw, Sender
from bot.discord.table_place import TablePlace
from bot.model.setup import Stage
from bot.tables import absence, saving
from bot.tables.room import Room
from bot.tables.state import Refused, TableState
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui import reports
from bot.ui.drawing import Pictures
from bot.ui.screen import Screen, warning
from bot.ui.screens import lobby, reposts
from bot.ui.screens import public_table as screens
from bot.ui.sight import Sight

logger = logging.getLogger(__name__)


class TableMessage:
    def __init__(
        self,
        table: Table,
        room: Room,
        timing: Timing,
        tasks: Tasks,
        sender: Sender,
        holds: Holds,
        chat: Chat,
        pictures: Pictures | None,
        tell_panels: Callable[[bool], None],
    ) -> None:
        """`tell_panels` is told when the table moves down the channel (True) or is blocked."""
        self.blocked_at: float | None = None  # Discord has refused, so we have stopped asking
        self.error: Exception | None = None  # with which the latest drawing failed
        self._room, self._timing, self._tasks = room, timing, tasks
        self._sender, self._drawing = sender, pictures
        self._table, self._place = table, TablePlace(table, room, sender, chat)
        self._tell_panels = tell_panels
        about, failing = f"game {table.id}", partial(holds.put, table, self)
        self._redraw = Redraw(self._draw, tasks, about, timing.pause, sender.availability, failing)
        self._results: deque[Screen] = deque()  # each ends a message, in its turn
        self._shown: int | None = None
        self._drawn: int | None = None  # on its way to being shown
        self._text_only = self._picture_refused = False
        self._came_down: int | None = None  # the log's length when chat last brought it down
        self._quietly = False  # it is coming down with one panel, and the others stay

    def changed(self, before: TableState | None) -> None:
        table, after = self._table, self._table.state
        self._place.count_chat()
        if before is None:
            self._pick_up()
            return
        queueing = before.length == after.length and before.setup.queued != after.setup.queued
        if queueing and before.setup.without_cards() == after.setup.without_cards():
            return  # a card was queued, which even the timing of an edit must not tell
        if before.match is None and after.match and after.setup.draw:
            self._results.append(screens.draw_for_dealer(self._sight()))
        elif saving.hand_ended(before, after):
            self._results.append(screens.result(self._sight()))
        self._redraw.request(at_once=bool(self._results) or table.posted.message is None)

    def retry(self, move_down: bool = False) -> None:
        """Draw the table again, even if nothing in it has changed."""
        self.blocked_at = self._shown = None
        self._place.move_down |= move_down
        self._redraw.insist()

    async def tried(self) -> None:
        await self._redraw.tried()

    def deleted(self) -> None:
        """It is not posted again until it is wanted, so that a moderator's purge can finish."""
        self._place.gone = True

    def bring_back(self, even_if_unheard_of: bool) -> None:
        """Only an edit can find a deletion that we did not hear of."""
        if self.blocked_at is None and (self._place.gone or even_if_unheard_of):
            self._shown = None
            self._redraw.request(at_once=self._place.gone)

    def come_down(self) -> bool:
        """If it is far up, and has not done so since the last move. Returns whether it will."""
        length, spared = self._table.state.length, self.blocked_at or self._sender.strained
        if not self._place.far_up or self._came_down == length or spared:
            return False
        self._came_down, self._quietly = length, not self._place.move_down
        self._place.move_down = True
        self._redraw.request(at_once=True)
        return True

    async def refresh(self) -> None:
        """Show the deadline that an outage has moved, when Discord has nothing better to do."""
        if not self._place.too_old:
            await self._sender.until_idle()
            self._redraw.request()

    def _pick_up(self) -> None:
        """After a restart, post at once only what the last process left unposted."""
        table, match = self._table, self._table.state.match
        if table.posted.rewound:
            table.news = reposts.REWOUND
            self._results.append(warning(reposts.REWOUND))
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
        if table.posted.rewound:
            await self._place.start_afresh()
        if table.id not in self._room.tables or table.told or channel is None:
            return
        try:
            if self.blocked_at is None:
                self.error = None
                if not await self._catch_up(channel):
                    return
        except failures.TROUBLE as error:
            self.error = error
            if isinstance(error, discord.HTTPException) and error.code == failures.UNKNOWN_CHANNEL:
                with suppress(Refused):
                    await self._room.change(table, absence.strand)
            elif failures.shut_out(error):
                logger.warning("game %s: may not post in its channel: %s", table.id, error)
                self.blocked_at = self._room.now()
                self._tell_panels(False)
            elif table.setup.open or failures.passing(error):
                raise
            else:
                logger.error("game %s: its last message was refused: %s", table.id, error)
        if not table.setup.open:
            table.told = True
            self._room.touch(table)

    async def _catch_up(self, channel: int) -> bool:
        """Whether that was the table's last message."""
        table, last = self._table, False
        while self._results:
            await self._put_result(channel)
        if not table.setup.open:
            await self._put(channel, self._farewell, Priority.NEWS)
            last = True
        elif self._has_more():
            moving, self._drawn = self._place.move_down or table.posted.message is None, None
            await self._put(channel, self._latest, Priority.PLAY)
            self._shown = self._drawn or self._shown
            if moving and self._drawn and table.state.match and not self._quietly:
                self._tell_panels(True)
            self._quietly = False
        await self._place.delete_replaced()
        return last

    async def _put_result(self, channel: int) -> None:
        try:
            await self._put(channel, self._next_result, Priority.NEWS)
        except discord.HTTPException as error:
            if not failures.content_refused(error):
                raise
            logger.error("game %s: a result was refused, so is left out: %s", self._table.id, error)
        else:
            await self._room.remember(self._table, message=None)
        self._results.popleft()
        self._text_only = self._picture_refused = self._quietly = False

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
        return self._drawing if self._table.posted.pictures and not self._picture_refused else None

    async def _latest(self) -> Screen | None:
        table, sight = self._table, self._sight()
        if self._results or not table.setup.open or not self._has_more():
            return None  # overtaken while it waited its turn, by what is drawn next
        screen = screens.in_play(sight) if sight.view else lobby.lobby(sight)
        if (drawn := hash(screen)) == self._shown and self._place.settled:
            return None
        self._drawn, self._shown = drawn, None
        # Pictures are the first thing to go, and stay gone for the hand so that nothing jumps.
        pictures, strained = self._pictures(), self._sender.strained or self._tasks.strained
        self._text_only |= pictures is None or pictures.busy or strained
        if sight.view and pictures and not self._text_only:
            return screens.in_play(sight, await pictures.felt(*screens.felt(sight)))
        return screen

    async def _put(self, channel: int, draw: Draw, priority: Priority) -> None:
        pictured = False

        async def noting() -> Screen | None:
            nonlocal pictured
            screen = await draw()
            pictured = bool(screen and screen.attachment)
            return screen

        try:
            await self._place.put(channel, noting, priority)
        except discord.HTTPException as error:
            if not pictured or not (error.status == 403 or failures.content_refused(error)):
                raise
            logger.warning("game %s: its picture was refused: %s", self._table.id, error)
            self._picture_refused = True  # for this hand
            await self._place.put(channel, draw, Priority.NEWS)
            if error.status == 403:  # asking again would count towards a ban
                await self._room.remember(self._table, pictures=False)
