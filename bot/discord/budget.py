"""A fair share, for every table, of the calls that count towards Discord's global limit."""

import asyncio
from enum import IntEnum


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
        self._asked = [0] * len(Priority)
        self._served = [0] * len(Priority)

    @property
    def strained(self) -> bool:
        """Whether a table that asked now would wait a second or more."""
        return self._waiting_before(Priority.CHORE) >= self._rate

    async def take(self, priority: Priority) -> None:
        ticket = self._asked[priority]
        self._asked[priority] += 1
        try:
            # Sleep until there is enough for all who are ahead too; more of them may come.
            while (short := 1 + self._ahead_of(ticket, priority) - self._fill()) > 0.001:  # noqa: ASYNC110
                await asyncio.sleep(short / self._rate)
            self._tokens -= 1
        finally:
            self._served[priority] += 1

    def hold(self, seconds: float) -> None:
        """Discord has asked for a rest from every call."""
        self._tokens = min(self._fill(), -seconds * self._rate)

    def _ahead_of(self, ticket: int, priority: Priority) -> int:
        return max(0, ticket - self._served[priority]) + self._waiting_before(priority)

    def _waiting_before(self, priority: Priority) -> int:
        return sum(self._asked[:priority]) - sum(self._served[:priority])

    def _fill(self) -> float:
        now = asyncio.get_running_loop().time()
        if self._filled_at is not None:
            self._tokens = min(self._depth, self._tokens + (now - self._filled_at) * self._rate)
        self._filled_at = now
        return self._tokens
