"""What counting messages costs, a move and a line of chat: `python -m benchmarks.chat` (Linux)."""

import asyncio
import tempfile
from pathlib import Path

from benchmarks.load.meter import Window
from tests.wire.people import Group
from tests.wire.process import Bot
from tests.wire.standin.limits import Limits
from tests.wire.standin.server import StandIn

MOVES, LINES, LINES_A_SECOND = 200, 4000, 200
THINK = (0.1, 0.1)  # long enough for every message to be redrawn after every move


async def play(standin, bot, lines_a_move):
    group = await Group(standin, think=THINK).sit_down()
    await group.play(moves=8)
    with Window(bot.pid) as window:
        for _ in range(MOVES):
            for _ in range(lines_a_move):
                standin.messages.chat(group.people[0], group.channel)
            await group.play(moves=1)
    calls = sum(call.at in window for call in standin.calls)
    print(f"  {calls / MOVES:.2f} calls and {window.cpu_seconds / MOVES * 1000:.1f} ms a move")
    return group


async def chatter(standin, bot, group):
    """One line at a time, since a batch is cheaper, and in the dearest place: a table's channel."""
    with Window(bot.pid) as window:
        for _ in range(LINES):
            standin.messages.chat(group.people[0], group.channel)
            await asyncio.sleep(1 / LINES_A_SECOND)
    each = window.cpu_seconds / LINES
    print(f"  {each * 1000:.2f} ms a line: {each * 100:.1%} of a core at 100 lines a second")


async def main(folder):
    for counted in (False, True):
        async with (
            StandIn(limits=Limits.for_fast_play(), keep_bodies=False) as standin,
            Bot(
                standin, folder, database=str(folder / f"{counted}.db"), count_messages=counted
            ) as bot,
        ):
            print(f"count_messages = {str(counted).lower()}, with no chat")
            await play(standin, bot, 0)
            if counted:
                print("with a line of chat a move")
                group = await play(standin, bot, 1)
                print("chat alone")
                await chatter(standin, bot, group)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
