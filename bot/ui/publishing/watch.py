"""Watching every HTTP request to Discord, those that discord.py retries by itself included."""

import asyncio
from types import SimpleNamespace

import aiohttp

from bot import metrics
from bot.ui.publishing.budget import Budget

PATIENCE_SECONDS = 15


def watch(budget: Budget) -> aiohttp.TraceConfig:
    """The time limit is here, and not round our calls, because cancelling discord.py while it
    waits out a global rate limit leaves it waiting for ever.
    """

    async def asked(_: object, call: SimpleNamespace, _params: object) -> None:
        call.patience = await asyncio.timeout(PATIENCE_SECONDS).__aenter__()

    async def answered(
        _: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        await call.patience.__aexit__(None, None, None)
        status, headers = end.response.status, end.response.headers
        if status >= 400:
            metrics.DISCORD_ERRORS.labels(status).inc()
        # A 429 with no Via header is Cloudflare's ban, which also covers every call.
        if status == 429 and ("X-RateLimit-Global" in headers or "Via" not in headers):
            budget.hold(float(headers.get("Retry-After", 1)))

    async def failed(
        _: object, call: SimpleNamespace, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        metrics.DISCORD_ERRORS.labels("none").inc()
        # Raises TimeoutError in place of the cancellation, if it was our patience that ran out.
        await call.patience.__aexit__(type(end.exception), end.exception, None)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(asked)
    trace.on_request_end.append(answered)
    trace.on_request_exception.append(failed)
    return trace
