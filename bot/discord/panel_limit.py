"""Panels may all share one rate limit. After a 429, those that can wait skip moves."""

import asyncio
from collections.abc import Callable

SPARING_SECONDS = 30
QUIET_SECONDS = 6  # since the last 429, before a skipped panel may catch up
CATCH_UP_SECONDS = 1  # between two that do


class PanelLimit:
    def __init__(self) -> None:
        self._hit_at = float("-inf")
        self._skipped: dict[Callable[[], None], None] = {}  # a set, oldest first
        self._timer: asyncio.TimerHandle | None = None

    def hit(self) -> None:
        self._hit_at = asyncio.get_running_loop().time()

    def skips(self, catch_up: Callable[[], None]) -> bool:
        """Whether a panel should wait. If so, `catch_up` is called when there is room for it."""
        if self._since_hit() >= SPARING_SECONDS:
            return False
        self._skipped[catch_up] = None
        self._timer = self._timer or self._later(QUIET_SECONDS)
        return True

    def drawn(self, catch_up: Callable[[], None]) -> None:
        self._skipped.pop(catch_up, None)

    def _since_hit(self) -> float:
        return asyncio.get_running_loop().time() - self._hit_at

    def _later(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._let_one_through)

    def _let_one_through(self) -> None:
        quiet = self._since_hit() >= QUIET_SECONDS
        if quiet and self._skipped:
            catch_up = next(iter(self._skipped))
            self.drawn(catch_up)
            catch_up()
        wait = CATCH_UP_SECONDS if quiet else QUIET_SECONDS
        self._timer = self._later(wait) if self._skipped else None
