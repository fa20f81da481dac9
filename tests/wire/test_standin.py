"""The stand-in refuses what Discord's documentation refuses, or the other tests prove nothing."""

import aiohttp
import pytest

from tests.wire.standin import objects
from tests.wire.standin.calls import Call, RateLimited
from tests.wire.standin.interactions import ANSWER_SECONDS, MESSAGE, TOKEN_SECONDS
from tests.wire.standin.limits import Limits
from tests.wire.standin.server import CALLBACK

REPLY = {"type": MESSAGE, "data": {"content": "hello", "flags": objects.EPHEMERAL}}


@pytest.fixture
async def call(standin):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {standin.token}"}) as session:

        async def call(method, path, body=None):
            async with session.request(method, standin.api_url + path, json=body) as response:
                return response.status, None if response.status == 204 else await response.json()

        yield call


@pytest.fixture
async def asked(standin):
    return standin.interactions.command(objects.user(5, "Ann"), standin.new_channel(), "hand")


def callback(asked):
    return f"/interactions/{asked.id}/{asked.token}/callback"


async def test_an_interaction_is_acknowledged_only_once(call, asked):
    assert await call("POST", callback(asked), REPLY) == (204, None)
    assert (await call("POST", callback(asked), REPLY))[1]["code"] == 40060


async def test_an_interaction_is_not_acknowledged_late(call, asked):
    asked.sent_at -= ANSWER_SECONDS
    assert (await call("POST", callback(asked), REPLY))[1]["code"] == 10062


async def test_an_ephemeral_message_answers_only_to_a_live_token(call, asked):
    await call("POST", callback(asked), REPLY)
    by_token = f"/webhooks/{objects.APPLICATION}/{asked.token}/messages/%40original"
    by_channel = f"/channels/{asked.channel.id}/messages/{asked.original.id}"
    assert (await call("PATCH", by_token, {"content": "edited"}))[1]["content"] == "edited"
    assert (await call("PATCH", by_channel, {}))[1]["code"] == 10008
    asked.sent_at -= TOKEN_SECONDS
    assert (await call("PATCH", by_token, {}))[1]["code"] == 50027


async def test_a_repeated_nonce_posts_once(standin, call):
    channel = standin.new_channel()
    for _ in range(2):
        await call(
            "POST", f"/channels/{channel.id}/messages", {"nonce": "7", "enforce_nonce": True}
        )
    assert len(standin.messages.seen_by(None, channel)) == 1


async def test_each_channel_has_a_limit_of_its_own(standin, call):
    standin.limits = Limits(channel=(2, 3600))
    busy, quiet = (f"/channels/{standin.new_channel().id}/messages" for _ in range(2))
    statuses = [(await call("POST", path, {}))[0] for path in (busy, busy, busy, quiet)]
    assert statuses == [200, 200, 429, 200]


def test_the_global_limit_is_fifty_in_any_second_and_spares_interactions():
    limits = Limits()
    for count in range(50):
        limits.admit(Call("GET", "/users/@me", {}, {}, at=count / 100))
    with pytest.raises(RateLimited):
        limits.admit(Call("GET", "/users/@me", {}, {}, at=0.99))
    limits.admit(Call("POST", CALLBACK, {}, {}, at=0.99))
    limits.admit(Call("GET", "/users/@me", {}, {}, at=1.0))
    assert limits.global_refusals == 1
