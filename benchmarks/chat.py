"""What counting messages costs, a move and a line of chat: `python -m benchmarks.chat` (Linux)."""

import asyncio
import tempfile
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

from benchmarks.load.meter import Window
from tests.wire.people import Group
from tests.wire.process import Bot
from tests.wire.standin.limits import Limits
from tests.wire.standin.server import StandIn

MOVES, LINES, LINES_A_SECOND = 300, 4000, 200
THINK = (0.05, 0.05)  # long enough for every message to be redrawn after every move
RUNS = {"not counting": (False, 0), "no chat": (True, 0), "a line of chat a move": (True, 1)}


async def seat(stack, folder, name, **settings):
    standin = StandIn(limits=Limits.for_fast_play(), keep_bodies=False)
    await stack.enter_async_context(standin)
    database = str(folder / f"{name}.db")
    bot = Bot(standin, folder, name=name, database=database, turn_seconds=90, **settings)
    await stack.enter_async_context(bot)
    return bot, await (await Group(standin, think=THINK).sit_down()).play(moves=8)


def chat(group):
    group.standin.messages.chat(group.people[0], group.channel)


async def play(tables, lines):
    """The bots take turns, so that whatever else the machine is doing falls on them alike."""
    with ExitStack() as stack:
        windows = {name: stack.enter_context(Window(bot.pid)) for name, (bot, _) in tables.items()}
        for _ in range(MOVES):
            for name, (_, group) in tables.items():
                for _ in range(lines[name]):
                    chat(group)
                await group.play(moves=1)
    for name, window in windows.items():
        calls = sum(call.at in window for call in tables[name][1].standin.calls) / MOVES
        print(f"{name}: {calls:.2f} calls and {window.cpu_seconds / MOVES * 1000:.1f} ms a move")


async def chatter(bot, group):
    """One line at a time, since a batch is cheaper, and in the dearest place: a table's channel."""
    with Window(bot.pid) as window:
        for _ in range(LINES):
            chat(group)
            await asyncio.sleep(1 / LINES_A_SECOND)
    each = window.cpu_seconds / LINES
    print(f"chat: {each * 1000:.2f} ms a line, or {each * 100:.1%} of a core at 100 lines a second")


async def main(folder):
    async with AsyncExitStack() as stack:
        tables = {
            name: await seat(stack, folder, name, count_messages=counted)
            for name, (counted, _) in RUNS.items()
        }
        await play(tables, {name: lines for name, (_, lines) in RUNS.items()})
        await chatter(*tables["no chat"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
