"""Drawing the latest state of something, however many times it changed meanwhile."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import aiohttp
import discord

from bot.store.errors import Unavailable
from bot.tasks import Tasks, after

LONGEST_BACKOFF = 300
TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, Unavailable)

logger = logging.getLogger(__name__)


def passing(error: Exception) -> bool:
    """Whether trouble may clear by itself. A refusal must not be retried: that earns a ban."""
    return (
        not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500
    )


class Redraw:
    def __init__(
        self, draw: Callable[[], Awaitable[None]], tasks: Tasks, about: str, spacing: float
    ) -> None:
        self._draw = draw
        self._tasks = tasks
        self._about = about
        self._spacing = spacing
        self._wanted = self._at_once = self._running = False
        self._rested_at = 0.0
        self._failures = 0
        self._timer: asyncio.Handle | None = None

    def request(self, at_once: bool = False) -> None:
        """`at_once` skips the beat between drawings, but not the wait after a failure."""
        self._wanted = True
        self._at_once |= at_once
        if not self._running:
            self._schedule()

    def _schedule(self) -> None:
        loop = asyncio.get_running_loop()
        if self._at_once and (not self._failures or loop.time() >= self._rested_at):
            self._start()
        elif self._timer is None:
            self._timer = after(self._rested_at - loop.time(), self._get_in_line)

    def _get_in_line(self) -> None:
        """On a saturated core, taps and the next player's panel go before all other drawing."""
        timer = self._timer

        def start_unless_overtaken() -> None:
            if self._timer is timer:
                self._start()

        self._tasks.when_free(start_unless_overtaken)

    def _start(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._running, self._wanted, self._at_once = None, True, False, False
        self._tasks.start(self._run(), self._about)

    async def _run(self) -> None:
        rest = self._spacing
        try:
            await self._draw()
            self._failures = 0
        except TROUBLE as error:
            logger.warning("%s: could not be drawn: %s", self._about, str(error) or "no answer")
            if passing(error):
                self._failures += 1
                self._wanted = True
                asked = error.retry_after if isinstance(error, discord.RateLimited) else 0
                rest = max(asked, min(2**self._failures, LONGEST_BACKOFF))
        finally:
            self._rested_at = asyncio.get_running_loop().time() + rest
            self._running = False
        if self._wanted:
            self._schedule()
