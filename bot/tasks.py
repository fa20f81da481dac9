"""An owner for background work, so that every error is heard and a stop can wait for it all."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

BUSY_SECONDS = 0.001  # a pass of the event loop that takes longer has other work to do
LONGEST_GAP_SECONDS = 0.05  # so that the line moves even on a core that is never free
LONG_LINE = 40  # the redraws of about ten moves

logger = logging.getLogger(__name__)


def after(seconds: float, callback: Callable[[], None]) -> asyncio.Handle:
    """What is due already needs no timer."""
    loop = asyncio.get_running_loop()
    return loop.call_later(seconds, callback) if seconds > 0 else loop.call_soon(callback)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._chores: set[asyncio.Task[None]] = set()
        self._in_line: deque[Callable[[], None]] = deque()

    @property
    def strained(self) -> bool:
        """Whether the core is falling behind with the work that can wait."""
        return len(self._in_line) >= LONG_LINE

    def start(self, work: Coroutine[Any, Any, None], about: str) -> None:
        """`about` names the work in the log if it fails: "game 7kq2"."""
        task = asyncio.create_task(work, name=about)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def start_chore(self, work: Coroutine[Any, Any, None], about: str) -> None:
        """Work that a stop need not wait for, because the next start takes it up again."""
        task = asyncio.create_task(work, name=about)
        self._chores.add(task)
        task.add_done_callback(self._finished)

    def when_free(self, begin: Callable[[], None]) -> None:
        """For work that can wait. The busier the event loop, the less of it is begun."""
        self._in_line.append(begin)
        if len(self._in_line) == 1:
            self.start(self._serve_line(), "work that can wait")

    def wait_for_this_one(self) -> None:
        """For a task that the library started, and whose errors are handled where it runs."""
        if task := asyncio.current_task():
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    async def finish(self, seconds: float) -> None:
        """Wait for the work, and for any that it starts; then cancel whatever is left."""
        for chore in self._chores:
            chore.cancel()
        try:
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            for task in self._running:
                task.cancel()

    async def _serve_line(self) -> None:
        served = time.perf_counter()
        while self._in_line:
            began = time.perf_counter()
            await asyncio.sleep(0)
            now = time.perf_counter()
            if now - began < BUSY_SECONDS or now - served > LONGEST_GAP_SECONDS:
                served = now
                self._in_line.popleft()()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        self._chores.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("%s: unexpected error", task.get_name(), exc_info=error)
