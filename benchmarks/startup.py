"""From launch to the first move, with many unfinished games: `python -m benchmarks.startup`."""

import argparse
import asyncio
import gc
import tempfile
import time
from pathlib import Path

import psutil

from bot.model.setup import Pace
from tests.wire.people import Group
from tests.wire.process import Bot
from tests.wire.seeding import seed
from tests.wire.standin.server import MESSAGES, StandIn

GAMES_A_SERVER = 5  # so that 10,000 games stay within one shard's 2,500 servers
WATCH_SECONDS = 15


async def measure(games, folder):
    async with StandIn(latency=0.05, keep_bodies=False) as standin:
        groups = []
        for count in range(games):
            guild = groups[-1].channel.guild if count % GAMES_A_SERVER else None
            groups.append(Group(standin, guild=guild))
        bot = Bot(standin, folder, pause_seconds=1)
        await seed(bot.settings["database"], groups, Pace.SLOW)
        launched = time.monotonic()
        async with bot:
            group = groups[-1]  # the last that the bot will have read
            while not group.on_turn():
                await group.refresh()
            await group.play(moves=1)
            served = group.taps[-1].interaction.acknowledged_at - launched
            await asyncio.sleep(WATCH_SECONDS)
            megabytes = psutil.Process(bot.pid).memory_info().rss / 1e6
            assert "Traceback" not in bot.output, bot.output
        redraws = [
            call
            for call in standin.calls
            if call.route.startswith(MESSAGES) and call.channel != group.channel.id
        ]
        refusals = sum(call.status == 429 for call in standin.calls)
        return f"| {games:,} | {served:.1f} | {megabytes:.0f} | {len(redraws)} | {refusals} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[1000, 10_000])
    counts = parser.parse_args().games
    gc.disable()  # a pause in this process would be counted against the bot
    print(f"| games | first move, s | memory, MB | redraws in the next {WATCH_SECONDS} s | 429s |")
    print("|---|---|---|---|---|")
    for count in counts:
        with tempfile.TemporaryDirectory() as scratch:
            print(asyncio.run(measure(count, Path(scratch))))
