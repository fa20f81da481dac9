"""Things that go wrong with a call before Discord acts on it."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tests.wire.standin.calls import Call, RateLimited, Refusal


@dataclass
class Fault:
    effect: Callable[[], Awaitable[None]]
    strikes: Callable[[Call], bool]
    times: float = 1  # counts down
    until: float = math.inf  # on the monotonic clock

    def due(self, call):
        return self.times > 0 and call.at < self.until and self.strikes(call)

    def end(self):
        self.times = 0


def outage(effect, seconds=math.inf, strikes=lambda call: True):
    """Every call fails, for that long or until the fault is ended. The gateway stays up."""
    return Fault(effect, strikes, times=math.inf, until=time.monotonic() + seconds)


async def rate_limited():
    raise RateLimited(0.2, "shared")


async def globally_limited():
    raise RateLimited(0.5, "global", {"X-RateLimit-Global": "true"})


async def bad_gateway():
    """discord.py retries this one by itself."""
    raise Refusal(502, 0, "502: Bad Gateway")


async def unavailable():
    """On a channel's routes, discord.py hands this one to the bot."""
    raise Refusal(503, 0, "503: Service Unavailable")


async def bad_request():
    raise Refusal(400, 50035, "Invalid Form Body")


async def slow():
    await asyncio.sleep(1)


async def never_answered():
    await asyncio.Future()  # cancelled when the bot hangs up
