"""A fair share, for every table, of the calls that count towards Discord's global limit."""

import asyncio
import heapq
from enum import IntEnum
from itertools import count


class Priority(IntEnum):
    NEWS = 0  # new messages, results and alerts
    PLAY = 1
    CHORE = 2  # redrawing after a restart, uploading emojis


class Budget:
    """A token bucket. Within one priority, whoever has waited longest goes first."""

    def __init__(self, per_second: float) -> None:
        # What the bucket holds and what flows in must together fit in any one second.
        self._depth = max(1.0, per_second / 10)
        self._rate = max(per_second - self._depth, per_second / 2)
        self._tokens = self._depth
        self._filled_at: float | None = None
        self._line: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._tickets = count()
        self._timer: asyncio.TimerHandle | None = None
        self._pressing = 0

    @property
    def strained(self) -> bool:
        """Whether a table that asked now would wait a second or more."""
        return self._pressing >= self._rate

    async def take(self, priority: Priority) -> None:
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._line, (priority, next(self._tickets), turn))
        self._pressing += priority < Priority.CHORE
        if self._timer is None:
            self._serve()
        await turn

    def _serve(self) -> None:
        loop = asyncio.get_running_loop()
        now = loop.time()
        if self._filled_at is not None:
            self._tokens = min(self._depth, self._tokens + (now - self._filled_at) * self._rate)
        self._filled_at, self._timer = now, None
        while self._line and self._tokens >= 0.999:
            priority, _, turn = heapq.heappop(self._line)
            self._pressing -= priority < Priority.CHORE
            if not turn.done():
                self._tokens -= 1
                turn.set_result(None)
        if self._line:
            self._timer = loop.call_later((1 - self._tokens) / self._rate, self._serve)
