"""The time by Discord's clock, whatever the host's own says and however that steps."""

import logging
import time
from collections.abc import Callable

import discord

SLACK_SECONDS = 2  # Discord has many servers, and they need not agree to the second
WRONG_SECONDS = 30

logger = logging.getLogger(__name__)


class DiscordTime:
    """Runs on the monotonic clock. It starts from the host's, until Discord first answers."""

    def __init__(self) -> None:
        # Told True before time leaps forward, as when the machine has slept, and False after.
        self.listeners: list[Callable[[bool], None]] = []
        self._offset: float | None = None
        self._warned_of = 0.0

    def now(self) -> float:
        if self._offset is None:
            self._offset = _host_time() - time.monotonic()
        return time.monotonic() + self._offset

    @property
    def host_error(self) -> float:
        """By how many seconds the host's clock is fast."""
        return _host_time() - self.now()

    def heard(self, second: float, asked_at: float) -> None:
        """Discord gave that whole second as the date, in a call made at that monotonic time."""
        took = time.monotonic() - asked_at
        behind = self.now() < second - SLACK_SECONDS
        if behind or self.now() > second + 1 + took + SLACK_SECONDS:
            listeners = self.listeners if behind else []
            for listener in listeners:
                listener(True)
            self._offset = second + 0.5 - time.monotonic()
            for listener in listeners:
                listener(False)
        if abs((error := self.host_error) - self._warned_of) > WRONG_SECONDS:
            self._warned_of = error
            if abs(error) > WRONG_SECONDS:
                logger.warning(
                    "This machine's clock is %d seconds %s. Games go by Discord's, but the log's "
                    "times are off: turn on time synchronisation (NTP)",
                    abs(error),
                    "fast" if error > 0 else "slow",
                )


def _host_time() -> float:
    return discord.utils.utcnow().timestamp()
