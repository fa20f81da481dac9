"""Whether Discord is taking our calls at all."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from bot.discord.failures import TROUBLE, discord_is_failing
from bot.tasks import Tasks

DOUBT_SECONDS = 1  # one failure is no outage: it takes another this much later, and no success
PROBE_SECONDS = 10

logger = logging.getLogger(__name__)


class Availability:
    def __init__(self, tasks: Tasks, probe: Callable[[], Awaitable[object]]) -> None:
        """`probe` is a call that needs no permission and changes nothing."""
        self.down = False
        self.listeners: list[Callable[[bool], None]] = []  # told when `down` changes
        self._tasks, self._probe = tasks, probe
        self._failing_since: float | None = None
        self._waiting: dict[Callable[[], None], None] = {}  # a set, in order
        self._timer: asyncio.TimerHandle | None = None
        self._stopped = False

    @contextmanager
    def call(self) -> Iterator[None]:
        """Takes note of how the call inside fares. A refusal says nothing either way."""
        try:
            yield
        except TROUBLE as error:
            if discord_is_failing(error):
                self.failed()
            raise
        self._succeeded()

    def at_next_success(self, callback: Callable[[], None]) -> None:
        self._waiting[callback] = None

    def failed(self) -> None:
        now = asyncio.get_running_loop().time()
        if self._failing_since is None:
            self._failing_since = now
            self._probe_after(2 * DOUBT_SECONDS)
        elif not self.down and now - self._failing_since >= DOUBT_SECONDS:
            logger.warning("Discord is failing our calls, so every clock has stopped")
            self._become(down=True)

    def stop(self) -> None:
        self._stopped = True
        self._cancel_probe()

    def _succeeded(self) -> None:
        self._failing_since = None
        self._cancel_probe()
        if self.down:
            logger.info("Discord is taking our calls again")
            self._become(down=False)
        waiting, self._waiting = self._waiting, {}
        for callback in waiting:
            callback()

    def _become(self, down: bool) -> None:
        self.down = down
        for listener in self.listeners:
            listener(down)

    def _cancel_probe(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _probe_after(self, seconds: float) -> None:
        self._cancel_probe()
        if not self._stopped:
            self._timer = asyncio.get_running_loop().call_later(
                seconds, lambda: self._tasks.start_chore(self._ask(), "asking after Discord")
            )

    async def _ask(self) -> None:
        try:
            await self._probe()
        except TROUBLE as error:
            if discord_is_failing(error):
                self.failed()
                self._probe_after(PROBE_SECONDS)
                return
        if self.down:
            self._succeeded()
        else:  # the trouble is one channel's or one route's, and its own back-off should stand
            self._failing_since = None
