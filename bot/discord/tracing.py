"""Watching every HTTP request to Discord, those that discord.py retries by itself included."""

import time
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp

from bot import metrics
from bot.discord.availability import Availability
from bot.discord.budget import Budget
from bot.discord.discord_time import DiscordTime
from bot.discord.panel_limit import PanelLimit


def tracing(
    budget: Budget, availability: Availability, panels: PanelLimit, clock: DiscordTime
) -> aiohttp.TraceConfig:
    last_date = None

    async def asked(_session: object, call: SimpleNamespace, _start: object) -> None:
        call.asked_at = time.monotonic()

    async def answered(
        _session: object, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        nonlocal last_date
        status, headers = end.response.status, end.response.headers
        if status < 400:
            if (date := headers.get("Date", last_date)) != last_date and date:
                last_date = date
                clock.heard(parsedate_to_datetime(date).timestamp(), call.asked_at)
            return
        metrics.DISCORD_ERRORS.labels(status).inc()
        if status >= 500:
            availability.failed()
        # A 429 with no Via header is Cloudflare's ban, which also covers every call.
        elif status == 429 and ("X-RateLimit-Global" in headers or "Via" not in headers):
            budget.hold(float(headers.get("Retry-After", 1)))
        elif status == 429 and "webhooks" in end.url.parts:
            panels.hit()

    async def failed(*_: object) -> None:
        metrics.DISCORD_ERRORS.labels("none").inc()

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(asked)
    trace.on_request_end.append(answered)
    trace.on_request_exception.append(failed)
    return trace
