"""The stand-in refuses what Discord's documentation refuses, or the other tests prove nothing."""

import aiohttp
import pytest

from tests.wire.standin import faults, objects
from tests.wire.standin.calls import Call, RateLimited
from tests.wire.standin.interactions import ANSWER_SECONDS, DEFERRED_UPDATE, MESSAGE, TOKEN_SECONDS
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


def buttons(*ids, **more):
    row = [{"type": 2, "custom_id": each, **more} for each in ids]
    return {"components": [{"type": 1, "components": row}]}


async def test_threads_and_emojis_have_limits_that_last_minutes(standin, call):
    standin.limits = Limits(threads=(1, 300), emojis=(1, 120))
    threads = f"/channels/{standin.new_channel().id}/threads"
    for path, seconds in ((threads, 300), (f"/applications/{objects.APPLICATION}/emojis", 120)):
        assert (await call("POST", path, {"name": "one"}))[0] == 200
        status, refusal = await call("POST", path, {"name": "two"})
        assert status == 429 and seconds - 60 < refusal["retry_after"] <= seconds


async def test_an_application_holds_only_so_many_emojis(standin, call):
    standin.emojis.most = 0
    path = f"/applications/{objects.APPLICATION}/emojis"
    assert (await call("POST", path, {"name": "one"}))[1]["code"] == 30008


async def test_an_unknown_emoji_on_a_button_spoils_the_message(standin, call):
    path = f"/channels/{standin.new_channel().id}/messages"
    assert (await call("POST", path, buttons("a", emoji={"id": "1"})))[1]["code"] == 50035


async def test_a_private_thread_and_a_server_without_the_bot_refuse_its_posts(standin, call):
    private = standin.new_thread(standin.new_channel(), private=True)
    for place in (private, standin.new_channel_without_bot()):
        assert (await call("POST", f"/channels/{place.id}/messages", {}))[1]["code"] == 50001


async def test_an_archived_thread_refuses_edits_until_a_post_wakes_it(standin, call):
    thread = standin.new_thread(standin.new_channel())
    path = f"/channels/{thread.id}/messages"
    old = f"{path}/{(await call('POST', path, {}))[1]['id']}"
    thread.archived = True
    assert (await call("PATCH", old, {}))[1]["code"] == 50083
    await call("POST", path, {})
    assert (await call("PATCH", old, {}))[0] == 200


async def test_a_tap_whose_id_has_left_its_message_never_reaches_the_bot(standin):
    ann, tap = objects.user(5, "Ann"), standin.interactions.tap
    message = standin.messages.post(standin.new_channel(), buttons("stays", "goes"), {})
    standin.messages.edit(message, buttons("stays"), {})
    assert await tap(ann, message, "goes").answer() is None
    assert [tap(ann, message, "stays").token] == list(standin.interactions.by_token)


async def test_a_deferred_tap_on_a_panel_that_has_moved_is_answered_by_the_new_one(standin, call):
    channel, post = standin.new_channel(), standin.messages.post
    old = post(channel, buttons("move"), {}, viewer=5)
    tapped = standin.interactions.tap(objects.user(5, "Ann"), old, "move")
    post(channel, {"content": "Bo to play"}, {}, viewer=5)
    await call("POST", callback(tapped), {"type": DEFERRED_UPDATE})
    standin.messages.delete(old)
    assert await tapped.answer() == "Bo to play"


async def test_an_outage_fails_every_call_until_its_time_is_up(standin, call):
    standin.faults.append(outage := faults.outage(faults.unavailable, seconds=360))
    assert [(await call("GET", "/users/@me"))[0] for _ in range(2)] == [503, 503]
    outage.until -= 360
    assert (await call("GET", "/users/@me"))[0] == 200
