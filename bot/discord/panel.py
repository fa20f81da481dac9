"""One person's private panel: keeping it up to date, and within their reach."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import discord

from bot.discord.availability import Availability
from bot.discord.chat import BURIED, Chat
from bot.discord.faces import Faces
from bot.discord.failures import passing
from bot.discord.handle import TOKEN_SECONDS, Handle
from bot.discord.holds import Holds
from bot.discord.layout import deliver
from bot.discord.panel_limit import PanelLimit
from bot.discord.redraw import Redraw
from bot.discord.reply import Reply
from bot.tables import results
from bot.tables.room import Room
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.tasks import Tasks
from bot.ui import daily_reports
from bot.ui.screen import Screen, lines
from bot.ui.screens import panel as screens
from bot.ui.screens import practice, reposts
from bot.ui.sight import Sight

FINGER_SECONDS = 3  # after a tap that was no move, another may be on its way
TABLE_SECONDS = 1  # the longest that "Your turn" waits for the table to come down first


@dataclass(eq=False)
class Panel:
    user: int
    _room: Room
    _timing: Timing
    _tasks: Tasks
    _faces: Faces
    _availability: Availability
    _limit: PanelLimit
    _holds: Holds
    _chat: Chat
    _trouble: Callable[[Table], str | None]
    table: Table | None = None
    # Given the table's screen, or None without an open table, this says what to show.
    frame: Callable[[Screen | None], Screen] | None = None
    swapped: bool = False
    _handle: Handle | None = None
    _replaced: int | None = None  # the message before this one, now deleted
    _shown: int | None = None
    _behind: bool = False  # something has changed since a tap's answer was drawn
    _shows_turn: bool = False
    _notice: tuple[tuple[str, int] | None, str] | None = None  # until play moves on from there
    _follow: bool = False
    _table_down: Callable[[], Awaitable[None]] | None = None  # what it is to follow
    _came_down: tuple[str, int] | None = None  # where play stood then
    _tapped_at: tuple[str, int] | None = None
    _finger_until: float = 0
    _taps: int = 0  # being answered now
    _answered: asyncio.Event = field(default_factory=asyncio.Event)
    _crossed: bool = False  # another edit overlapped an answer, so either may have landed last
    _catching_up: bool = False

    def __post_init__(self) -> None:
        about = f"game {self.table.id}" if self.table else "a panel"
        self._redraw = Redraw(
            self._push, self._tasks, about, self._timing.pause, self._availability, self._failing
        )

    @property
    def alive(self) -> bool:
        return self.alive_for(0)

    def alive_for(self, seconds: float) -> bool:
        return self._handle is not None and _now() + seconds < self._handle.expires

    def is_in(self, channel: int | None) -> bool:
        return self._handle is not None and self._handle.tap.channel_id == channel

    async def shows_as(self, message: int) -> bool:
        """Whether that message is this panel, once any tap has been answered."""
        if self._taps:
            await self._answered.wait()
        return self._handle is not None and self.alive and self._handle.message == message

    def changed(self, follow: bool = False) -> None:
        """With `follow`, the panel moves to the foot of the channel."""
        self._behind = True
        self._follow |= follow and self.alive
        if self.alive and not self._taps:
            if self.table:
                self._redraw.spacing = min(self._timing.pause, self._timing.beat(self.table.setup))
            self._redraw.request(at_once=follow or self._to_move or not self._in_play)

    def come_down(self, asked: bool, table: Callable[[], Awaitable[None]] | None = None) -> None:
        """If chat has buried it, or the table, for which `table` waits, is about to."""
        if asked:
            self._finger_until = 0
        if self._handle is None or (self._came_down and self._came_down == self._place):
            return
        under_finger = self._taps or _now() < self._finger_until
        if not under_finger and (table or self._handle.chat.after(self._handle.message) >= BURIED):
            self._came_down, self._table_down, self._catching_up = self._place, table, True
            self.changed(follow=True)

    def wait_for(self, table: Callable[[], Awaitable[None]]) -> None:
        """The table is about to be posted anew. An edit now would jump from under a finger."""
        self._table_down = table if self.alive else None

    def say(self, notice: str | None) -> None:
        self._notice = (self._place, notice) if notice else None

    @contextmanager
    def tapped(self) -> Iterator[None]:
        """The tap's own answer will redraw the panel, so nothing else need."""
        self._crossed |= self._taps > 0
        self._taps += 1
        self._tapped_at, self._behind = self._place, True
        self._answered.clear()
        try:
            yield
        finally:
            self._taps -= 1
            if not self._taps:
                self._answered.set()
            if self._crossed:
                self._shown, self._crossed = None, self._taps > 0
            if self._behind or self._shown is None or self._follow:
                self.changed()

    async def open(self, reply: Reply) -> None:
        """As a new message."""
        screen, to_move = await self._for_answer(), self._to_move
        message, original = await reply.show(screen)
        self._adopt(self._handle_of(reply, message, original), screen, to_move)

    async def answer(self, reply: Reply) -> None:
        """In place of the message that was tapped."""
        if (message := reply.private_message) is None:  # cards never go in a public message
            await self.open(reply)
        elif message == self._replaced:
            await reply.acknowledge()
        else:
            self._finger_until = _now() + FINGER_SECONDS if self._tapped_at == self._place else 0
            screen, to_move = await self._for_answer(), self._to_move
            await reply.update(screen)
            if message != self._replaced:
                self._adopt(self._handle_of(reply, message, original=True), screen, to_move)

    async def screen(self) -> Screen:
        if self.frame:
            return self.frame(await self._table_screen() if self._in_play else None)
        return await self._table_screen()

    async def _for_answer(self) -> Screen:
        self._behind, self._shown = False, None
        return await self.screen()

    async def _table_screen(self) -> Screen:
        table = self.table
        if table is None or (seat := table.setup.seat_of(self.user)) is None:
            return screens.unseated()
        setup, sight = table.setup, Sight.of(table, self._timing, seat)
        if (day := setup.kind.day) and not setup.open:
            ranked = await daily_reports.ranking(
                self._room, sight.game, setup.guild, day, self.user
            )
            return screens.finished_daily(sight, ranked)
        if setup.kind.takes_back and not setup.open:
            return practice.finished(sight, results.places(table.state.dealt))
        if not setup.open:
            return screens.finished(sight)
        notice = self._notice[1] if self._notice and self._notice[0] == self._place else None
        return screens.panel(sight, lines(notice, self._trouble(table)) or None, self.swapped)

    @property
    def _in_play(self) -> bool:
        return self.table is not None and self.table.setup.open

    @property
    def _to_move(self) -> bool:
        return self.table is not None and self.table.setup.seat_of(self.user) in self.table.turns

    @property
    def _place(self) -> tuple[str, int] | None:
        return (self.table.id, self.table.state.length) if self.table else None

    def _handle_of(self, reply: Reply, message: int, original: bool) -> Handle:
        tap = reply.interaction
        tap.message = None  # the bulk of a tap, and a tap is kept for every panel
        chat = self._chat.of(tap.channel_id or 0)
        return Handle(tap, _now() + TOKEN_SECONDS, message, original, chat)

    def _adopt(self, handle: Handle, screen: Screen, to_move: bool) -> None:
        old = self._handle if self.alive else None
        self._handle, self._shown, self._shows_turn = handle, hash(screen), to_move
        if old and old.message != handle.message:
            self._replaced, self._follow = old.message, False
            self._tasks.start(old.delete(), "taking a panel away")

    def _failing(self, failing: bool) -> None:
        if failing and self.table and self._to_move:
            self._holds.put(self.table, self, holds=True)
        else:
            self._holds.lift(self)

    def _catch_up(self) -> None:
        self._catching_up = True
        self.changed()

    async def _push(self) -> None:
        if table_down := self._table_down:
            self._table_down = None
            with suppress(TimeoutError):
                await asyncio.wait_for(table_down(), TABLE_SECONDS)
        if self._taps or not self.alive:
            return
        needed = self._to_move or self._shows_turn or self._catching_up
        if not needed and self._limit.skips(self._catch_up):
            return
        self._catching_up = False
        self._limit.drawn(self._catch_up)
        screen, handle = await self.screen(), self._handle
        if handle and ((drawn := hash(screen)) != self._shown or self._follow):
            await self._send(screen, drawn, handle)
            if self._handle is not handle:
                self._redraw.request(at_once=True)

    async def _send(self, screen: Screen, drawn: int, handle: Handle) -> None:
        following, to_move, self._follow, self._shown = self._follow, self._to_move, False, None
        try:
            with self._availability.call():
                if following:
                    moved = await deliver(reposts.moved(screen), self._faces, handle.send_another)
                    self._adopt(moved, screen, to_move)
                else:
                    await deliver(screen, self._faces, handle.edit)
                    if self._handle is handle:
                        self._shown, self._shows_turn = drawn, to_move
        except discord.HTTPException as error:
            if error.status == 429:
                self._limit.hit()
            if following:  # the panel stays where it is
                self._redraw.request(at_once=True)
            elif passing(error) or error.status == 400:
                raise
            elif self._handle is handle:  # dismissed, or its token is dead
                self._handle = None
        finally:
            self._crossed |= self._taps > 0


def _now() -> float:
    return asyncio.get_running_loop().time()
