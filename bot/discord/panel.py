"""One person's private panel at one table. It can be edited only with a recent tap's token."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import discord

from bot.discord.faces import Faces
from bot.discord.layout import NO_PINGS, deliver
from bot.discord.redraw import TROUBLE, Redraw, passing
from bot.discord.reply import Reply
from bot.tables.room import Room
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui import reports
from bot.ui.screen import Screen, lines
from bot.ui.screens import panel as screens
from bot.ui.sight import Sight

TOKEN_SECONDS = 15 * 60 - 10


class Handle(NamedTuple):
    """A private message, and the tap whose token can change it."""

    tap: discord.Interaction
    expires: float
    message: int
    original: bool  # the message that the tap was answered with, as against a follow-up

    async def edit(self, view: discord.ui.LayoutView, _files: object) -> None:
        if self.original:
            await self.tap.edit_original_response(view=view, allowed_mentions=NO_PINGS)
        else:
            await self.tap.followup.edit_message(self.message, view=view, allowed_mentions=NO_PINGS)

    async def send_another(self, view: discord.ui.LayoutView, _files: object) -> "Handle":
        send = self.tap.followup.send
        sent = await send(view=view, ephemeral=True, wait=True, allowed_mentions=NO_PINGS)
        return self._replace(message=sent.id, original=False)

    async def delete(self) -> None:
        with suppress(*TROUBLE):
            if self.original:
                await self.tap.delete_original_response()
            else:
                await self.tap.followup.delete_message(self.message)


class Panel:
    def __init__(
        self,
        table: Table,
        user: int,
        room: Room,
        timing: Timing,
        tasks: Tasks,
        faces: Faces,
        trouble: Callable[[], str | None],
    ) -> None:
        self.swapped = False
        self._room, self._timing, self._tasks, self._faces = room, timing, tasks, faces
        self._table = table
        self._user = user
        self._trouble = trouble
        self._redraw = Redraw(self._push, tasks, f"game {table.id}", timing.pause)
        self._handle: Handle | None = None
        self._replaced: int | None = None  # the message before this one, now deleted
        self._shown: int | None = None
        self._notice: tuple[int, str] | None = None  # until the log moves on from that length
        self._follow = False
        self._taps = 0  # being answered now
        self._crossed = False  # another edit overlapped an answer, so either may have landed last

    @property
    def alive(self) -> bool:
        return self._handle is not None and self._room.now() < self._handle.expires

    def changed(self, follow: bool = False) -> None:
        """With `follow`, the panel moves to the foot of the channel."""
        if self.alive:
            self._follow |= follow
            setup = self._table.setup
            urgent = follow or not setup.open or setup.seat_of(self._user) in self._table.turns
            self._redraw.request(at_once=urgent)

    def say(self, notice: str | None) -> None:
        self._notice = (self._table.state.length, notice) if notice else None

    @contextmanager
    def tapped(self) -> Iterator[None]:
        """The tap's own answer will redraw the panel, so nothing else need."""
        self._crossed |= self._taps > 0
        self._taps += 1
        try:
            yield
        finally:
            self._taps -= 1
            if self._crossed:
                self._shown, self._crossed = None, self._taps > 0
            self.changed()

    async def open(self, reply: Reply) -> None:
        """As a new message."""
        screen = await self._screen()
        message, original = await reply.show(screen)
        self._adopt(self._handle_of(reply, message, original), screen)

    async def answer(self, reply: Reply) -> None:
        """In place of the message that was tapped."""
        tapped = reply.interaction.message
        if tapped is None or not tapped.flags.ephemeral:  # cards never go in a public message
            await self.open(reply)
            return
        message = tapped.id
        if message == self._replaced:
            await reply.acknowledge()
            return
        screen = await self._screen()
        await reply.update(screen)
        if message != self._replaced:
            self._adopt(self._handle_of(reply, message, original=True), screen)

    def _handle_of(self, reply: Reply, message: int, original: bool) -> Handle:
        reply.interaction.message = None  # the bulk of a tap, and a tap is kept for every panel
        expires = reply.interaction.created_at.timestamp() + TOKEN_SECONDS
        return Handle(reply.interaction, expires, message, original)

    def _adopt(self, handle: Handle, screen: Screen) -> None:
        old = self._handle if self.alive else None
        self._handle, self._shown = handle, hash(screen)
        if old and old.message != handle.message:
            self._replaced, self._follow = old.message, False
            self._tasks.start(old.delete(), f"game {self._table.id}")

    async def _screen(self) -> Screen:
        table, room = self._table, self._room
        setup, seat = table.setup, table.setup.seat_of(self._user)
        if seat is None:
            return screens.unseated()
        sight = Sight.of(table, self._timing, seat)
        if (day := setup.kind.day) and not setup.open:
            ranking = await reports.daily_ranking(room, sight.game, setup.guild, day, self._user)
            return screens.finished_daily(sight, ranking)
        if not setup.open:
            return screens.finished(sight)
        notice = self._notice[1] if self._notice and self._notice[0] == table.state.length else None
        return screens.panel(sight, lines(notice, self._trouble()) or None, self.swapped)

    async def _push(self) -> None:
        if self._taps or not self.alive:
            return
        screen, handle = await self._screen(), self._handle
        if handle is None or (hash(screen) == self._shown and not self._follow):
            return
        self._shown = None
        following, self._follow = self._follow, False
        try:
            if following:
                self._adopt(await deliver(screen, self._faces, handle.send_another), screen)
            else:
                await deliver(screen, self._faces, handle.edit)
                self._shown = hash(screen) if self._handle is handle else None
        except discord.HTTPException as error:
            if following:  # the panel stays where it is
                self._redraw.request(at_once=True)
            elif passing(error) or error.status == 400:
                raise
            elif self._handle is handle:  # dismissed, or its token is dead
                self._handle = None
        finally:
            self._crossed |= self._taps > 0
        if self._handle is not handle:
            self._redraw.request(at_once=True)
