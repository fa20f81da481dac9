"""These fail if SimCord changes the private parts that the demo leans on."""

import asyncio
import time
from datetime import UTC, datetime

import discord
import simcord

from bot.demo.simulator import Simulator


async def test_time_starts_when_told_and_a_timer_rings_only_when_the_clock_is_moved():
    bot, rung = discord.Client(intents=discord.Intents.default()), []

    @bot.event
    async def on_message(_):
        asyncio.get_running_loop().call_later(0.01, rung.append, time.monotonic())

    env = Simulator(bot, start := datetime(2031, 5, 4, tzinfo=UTC))
    await env.start()
    try:
        guild = env.create_guild()
        await guild.add_member(env.create_user("ann")).send(guild.create_text_channel("a"), "hi")
        await asyncio.sleep(0.05)
        assert (env.now(), rung) == (start, [])
        await env.advance_time(20)
        assert len(rung) == 1
    finally:
        await env.shutdown()


async def test_the_bot_is_given_longer_to_start_than_simcord_would_give_it(monkeypatch):
    settle, limits = simcord.Env._settle_internal, []

    async def noting(env, **options):
        limits.append(options["timeout"])
        await settle(env, **options)

    monkeypatch.setattr(simcord.Env, "_settle_internal", noting)
    env = Simulator(discord.Client(intents=discord.Intents.none()), datetime.now(UTC))
    await env.start()
    await env.shutdown()
    assert set(limits) == {None}
