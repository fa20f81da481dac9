import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from bot.ui.publishing import watch
from bot.ui.publishing.budget import Budget


async def test_a_request_runs_out_of_patience_but_the_wait_between_two_does_not(monkeypatch):
    monkeypatch.setattr(watch, "PATIENCE_SECONDS", 0.5)

    async def answer(request):
        await asyncio.sleep(int(request.query["after"]))
        return web.Response()

    app = web.Application()
    app.router.add_get("/", answer)
    traces = [watch.watch(Budget(45))]
    async with Server(app) as server, aiohttp.ClientSession(trace_configs=traces) as session:
        assert (await session.get(server.make_url("/?after=0"))).ok
        await asyncio.sleep(0.6)
        with pytest.raises(TimeoutError):
            await session.get(server.make_url("/?after=60"))
