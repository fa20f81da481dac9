"""What SimCord cannot show of Discord's limits. The bot runs in this process, to start quickly."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.app import create_bot
from bot.config import Config
from bot.discord import availability
from bot.ui.pictures import deck
from tests.wire.people import Group
from tests.wire.process import until
from tests.wire.standin import faults, objects
from tests.wire.standin.server import EMOJIS, THREADS

ANN = objects.user(5, "Ann")


@pytest.fixture
def running(standin, tmp_path, monkeypatch, errors):
    for owner, name in (Route, "BASE"), (DiscordWebSocket, "DEFAULT_GATEWAY"):
        monkeypatch.setattr(owner, name, getattr(owner, name))

    @asynccontextmanager
    async def running(**settings):
        usual = {"pause_seconds": 0, "pictures": False, "card_emojis": False}
        addresses = {"api_url": standin.api_url, "gateway_url": standin.gateway.url}
        config = Config(database=str(tmp_path / "games.db"), **usual | addresses | settings)
        async with create_bot(config) as bot:
            serving = asyncio.create_task(bot.start(standin.token))
            await until(lambda: standin.gateway.identifies)
            try:
                yield bot
            finally:
                await bot.close()
                serving.cancel()

    return running


async def test_a_limit_of_minutes_refuses_only_the_call_that_is_over_it(standin, running):
    standin.limits.threads = (3, 300)
    async with running():
        channel, ask = standin.new_channel(), standin.interactions
        await ask.command(ANN, channel, "ohhell start").answer()
        await (taken := ask.command(ANN, channel, "ohhell start")).answer()
        button = next(each for each in taken.original.buttons)["custom_id"]
        taps = [ask.tap(ANN, taken.original, button) for _ in range(4)]
        answers = sorted([await each.answer() for each in taps])
    assert ["is ready" in each for each in answers] == [True, True, True, False]
    assert "no more new threads" in answers[-1]
    assert [call.status for call in standin.called("POST", THREADS)] == [200] * 3


async def test_the_deck_is_uploaded_within_its_limit_and_a_lost_card_is_replaced(
    standin, running, monkeypatch, caplog
):
    monkeypatch.setattr(deck, "emoji", lambda _: b"\x89PNG\r\n\x1a\n")
    standin.limits.emojis = (100, 60)
    monkeypatch.setattr("tests.wire.standin.limits.GLOBAL_PER_SECOND", 1000)
    async with running(card_emojis=True, requests_per_second=1000) as bot:
        await until(lambda: bot.faces.emojis, seconds=25)
        group = await (await Group(standin, size=3).sit_down(cards=2)).play(moves=3)
        _, panel, _ = await until(group.on_turn)
        del standin.emojis[next(b["emoji"]["id"] for b in panel.buttons if "emoji" in b)]
        await group.refresh()
        await until(lambda: len(standin.emojis) == len(deck.NAMES), seconds=25)
        assert bot.faces.emojis and "refused a card's emoji" in caplog.text
    assert len(standin.called("POST", EMOJIS)) == len(deck.NAMES) + 1


async def test_where_the_first_post_fails_no_table_opens_and_the_cure_is_named(standin, running):
    async with running() as bot:
        private = standin.new_thread(standin.new_channel(), private=True)
        for place, cure in (
            (private, f"Mention <@{objects.APPLICATION}>"),
            (standin.new_channel_without_bot(), "[add me]("),
        ):
            for _ in range(2):
                told = await standin.interactions.command(ANN, place, "ohhell start").answer()
                assert "No table was opened" in told and cure in told
        await until(lambda: not bot.room.tables, seconds=20)
        private.admits_bot = True
        await standin.interactions.command(ANN, private, "ohhell start").answer()
        assert standin.messages.seen_by(None, private)[0].button("Join")


async def test_silence_stops_the_clocks_and_its_end_is_found_without_a_tap(
    standin, running, monkeypatch, caplog
):
    monkeypatch.setattr("bot.app.REQUEST_SECONDS", 0.5)
    monkeypatch.setattr("bot.discord.redraw.SHORTEST_BACKOFF", 0.2)
    monkeypatch.setattr(availability, "DOUBT_SECONDS", 0.05)
    monkeypatch.setattr(availability, "PROBE_SECONDS", 0.1)
    async with running() as bot:
        group = await Group(standin, size=3).sit_down(cards=2)
        who, panel, moves = await until(group.on_turn)
        await bot.tasks.finish(20)
        standin.faults.append(outage := faults.outage(faults.never_answered))
        shown = group.public[-1].text
        group.tap(who, panel, moves[0])
        await until(lambda: "every clock has stopped" in caplog.text, seconds=20)
        outage.end()
        await until(lambda: group.public[-1].text != shown, seconds=20)
        await until(lambda: (turn := group.on_turn()) and turn[0] is not who, seconds=20)


async def test_a_host_whose_clock_is_fast_is_warned_and_players_see_no_change(
    standin, running, monkeypatch, caplog
):
    monkeypatch.setattr(objects, "now", lambda: time.time() - 16 * 60)
    async with running() as bot:
        group = await (await Group(standin, size=3).sit_down(cards=2)).play(moves=3)
        assert bot.room.now() == pytest.approx(objects.now(), abs=5)
    assert group.refreshes == 0
    assert caplog.text.count("seconds fast") == 1


async def test_a_shared_webhook_limit_is_heard_of_though_the_library_retries(standin, running):
    async with running() as bot:
        group = await Group(standin, size=4).sit_down(cards=2)
        await bot.tasks.finish(20)
        standin.limits.tokens_share, standin.limits.webhook = True, (1, 0.2)
        await group.play(moves=1)
        await bot.tasks.finish(20)
        assert any(call.status == 429 for call in standin.calls)
        before = len(standin.calls)
        await group.play(moves=2)
        await bot.tasks.finish(20)
        edits = [call for call in standin.calls[before:] if call.route.startswith("/webhooks")]
        assert [call.status for call in edits].count(200) == 2 and group.refreshes == 0
