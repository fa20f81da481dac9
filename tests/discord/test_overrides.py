"""Each of these fails if the library's private part that we rely on changes."""

import asyncio
import inspect
from unittest.mock import Mock

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from discord.gateway import DiscordWebSocket
from discord.http import Route, handle_message_parameters

from bot.discord import overrides


def test_components_that_are_already_drawn_are_sent_as_they_are():
    drawn = [{"type": 10, "content": "Hello"}]
    payload = handle_message_parameters(view=overrides.Drawn(drawn)).payload
    assert payload["components"] == drawn and payload["flags"] & 1 << 15


async def test_a_request_goes_where_it_is_told_and_runs_out_of_patience(monkeypatch):
    async def answer(request):
        await asyncio.sleep(60 if request.match_info["who"] == "2" else 0)
        return web.Response(body=b"{}", headers={"content-type": "application/json"})

    app = web.Application()
    app.router.add_get("/users/{who}", answer)
    for owner, name in (Route, "BASE"), (DiscordWebSocket, "DEFAULT_GATEWAY"):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    async with Server(app) as server, discord.Client(intents=discord.Intents.none()) as client:
        overrides.redirect(str(server.make_url("/")), None)
        assert Route("GET", "/").url == str(server.make_url("/"))
        await client.http.static_login("token")
        overrides.limit_requests(client, 0.5)
        assert await client.http.get_user(1) == {}
        await asyncio.sleep(0.6)  # the wait between two requests does not count
        with pytest.raises(TimeoutError):
            await client.http.get_user(2)


async def test_the_library_builds_our_bucket_which_refuses_only_a_long_wait():
    overrides.mend_rate_limits()
    client = discord.Client(intents=discord.Intents.none(), max_ratelimit_timeout=30)
    bucket = client.http.get_ratelimit("threads")
    for remaining in ("1", "0"):
        headers = {"Limit": "2", "Remaining": remaining, "Reset-After": "300"}
        async with asyncio.timeout(20), bucket:
            bucket.dirty = False
            bucket.update(Mock(headers={f"X-Ratelimit-{k}": v for k, v in headers.items()}))
    with pytest.raises(discord.RateLimited):
        await bucket.acquire()


async def test_a_raw_event_goes_to_our_parser_and_a_plain_view_allows_content():
    client, heard = discord.Client(intents=discord.Intents.none()), []
    overrides.parse_events(client, {"MESSAGE_CREATE": heard.append})
    assert client._connection.parsers["MESSAGE_CREATE"] == heard.append
    assert "client._connection.parsers" in inspect.getsource(DiscordWebSocket.from_client)
    payload = handle_message_parameters("Hello", view=overrides.Drawn([], v2=False)).payload
    assert payload["content"] == "Hello" and not payload.get("flags", 0) & 1 << 15


async def test_our_edits_send_what_the_librarys_own_would(night):
    (ann,) = night.people(1)
    bot, view = night.env.bot, overrides.Drawn([{"type": 10, "content": "Hello"}])
    parts = {"view": view, "allowed_mentions": discord.AllowedMentions.none()}
    taps = []

    async def keep(tap):
        taps.append(tap)

    bot.add_listener(keep, "on_interaction")
    await ann.slash("ohhell start")
    (tap,), lobby = taps, night.table().id
    with night.env._bot_scope():
        follow_up = (await tap.followup.send(wait=True, ephemeral=True, **parts)).id
        await tap.channel.get_partial_message(lobby).edit(**parts)
        await overrides.edit_in_channel(bot, night.channel.id, lobby, **parts)
        await tap.edit_original_response(**parts)
        await overrides.edit_by_token(tap, None, **parts)
        await tap.followup.edit_message(follow_up, **parts)
        await overrides.edit_by_token(tap, follow_up, **parts)
    sent = [(call.path, call.json) for call in night.calls("PATCH", "*")[-6:]]
    assert sent[::2] == sent[1::2] and len({path for path, _ in sent}) == 3
