"""Watching every HTTP request to Discord, those that discord.py retries by itself included."""

import aiohttp

from bot import metrics
from bot.discord.budget import Budget


def tracing(budget: Budget) -> aiohttp.TraceConfig:
    async def answered(_session: object, _call: object, end: aiohttp.TraceRequestEndParams) -> None:
        status, headers = end.response.status, end.response.headers
        if status >= 400:
            metrics.DISCORD_ERRORS.labels(status).inc()
        # A 429 with no Via header is Cloudflare's ban, which also covers every call.
        if status == 429 and ("X-RateLimit-Global" in headers or "Via" not in headers):
            budget.hold(float(headers.get("Retry-After", 1)))

    async def failed(*_: object) -> None:
        metrics.DISCORD_ERRORS.labels("none").inc()

    trace = aiohttp.TraceConfig()

    trace.on_request_end.append(answered)
    trace.on_request_exception.append(failed)
    return trace
