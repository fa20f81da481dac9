"""A party over the wire, with SIGKILLs in its rounds and as they are dealt.

`python -m benchmarks.party`. It fails if a round is dealt twice or skipped, the tally differs from
the exported records', Discord's global limit is hit, or a live panel waits over 3 s for its hand.
"""

import argparse
import asyncio
import random
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from bot.games.records import Record
from tests.sim.party import read_tally, tally_of
from tests.wire.people import moves_offered
from tests.wire.process import Bot, until
from tests.wire.standin import objects
from tests.wire.standin.server import StandIn

PAUSE = 0.2  # which makes the break 6 s
PATIENCE = 30  # seconds of nothing, before someone asks for their panel again
SLOWEST = 3
TAPS_A_ROUND = 12  # for each person, at the very least


class Guest:
    """Someone who knows only what their panel shows."""

    def __init__(self, evening, number):
        self.evening, self.who = evening, objects.user(objects.snowflake(), f"Guest {number}")
        self.panel, self.stale, self.news = None, False, asyncio.Event()
        self.dealt_at = {}  # by round: when its cards first showed
        self.asking = None

    def notice(self, message):
        if message.button("Refresh") and (self.panel is None or message.id >= self.panel.id):
            self.panel = message
            if dealt := re.search(r"Round (\d+) of \d+ · table", message.text):
                self.dealt_at.setdefault(int(dealt[1]), time.time())
            self.news.set()

    def hear_of_restart(self):
        self.stale = True
        self.news.set()
        if self.asking:
            self.asking.abandon()

    async def tap(self, message, custom_id):
        self.asking = self.evening.standin.interactions.tap(self.who, message, custom_id)
        return await self.asking.answer()

    async def play(self):
        while True:
            self.news.clear()
            if self.stale or moves_offered(self.panel):
                await asyncio.sleep(random.uniform(*self.evening.think))
            if self.stale:
                answer = await self.tap(self.panel, self.panel.button("Refresh")["custom_id"])
                self.stale = not answer
            elif moves := moves_offered(self.panel):
                modest = [move for move in moves if move.endswith(":pass")] * 2
                bids = [move for move in moves if ":bid " in move][:1]
                answer = await self.tap(
                    self.panel, random.choice(modest + bids if modest else moves)
                )
                self.evening.taps += bool(answer)
            else:
                await self._wait()

    async def _wait(self):
        try:
            await asyncio.wait_for(self.news.wait(), PATIENCE)
        except TimeoutError:
            self.stale = True


class Evening:
    def __init__(self, standin, people, think):
        self.standin, self.think = standin, think
        self.channel = standin.new_channel()
        self.guests = {int((g := Guest(self, n)).who["id"]): g for n in range(1, people + 1)}
        self.starts = {}  # by round: when it was due
        self.outages = []  # from each kill until everyone has a live panel again
        self.taps, self.over = 0, False
        standin.messages.watchers[self.channel.id] = self.notice

    def notice(self, message):
        if message.viewer:
            self.guests[message.viewer].notice(message)
        elif "party is over\n" in message.text:
            self.over = True
        if due := re.search(r"Round (\d+) of \d+ starts <t:(\d+)", message.text):
            self.starts[int(due[1])] = int(due[2])

    def public(self, text):
        shown = self.standin.messages.seen_by(None, self.channel)
        return [message for message in shown if text in message.text]

    async def begin(self, game, rounds):
        first, *others = self.guests.values()
        self.standin.interactions.command(first.who, self.channel, f"{game} party", rounds=rounds)
        await until(lambda: first.panel)
        (announcement,) = self.public("The door is open")
        for guest in others:
            await guest.tap(announcement, announcement.button("I'm in")["custom_id"])
        self.starts[1] = time.time()
        await first.tap(announcement, announcement.button("Start now")["custom_id"])

    async def kill(self, bot):
        began = time.time()
        await bot.kill()
        await bot.start()
        for guest in self.guests.values():
            guest.hear_of_restart()
        with suppress(TimeoutError):
            await until(lambda: not any(guest.stale for guest in self.guests.values()), PATIENCE)
        self.outages.append((began, time.time()))
        print(f"\rkill {len(self.outages)}", end="", file=sys.stderr)

    async def keep_killing(self, bot, kills, rounds):
        """One as every other round is being dealt, and the rest at random moves."""
        as_dealt = list(range(2, rounds + 1, 2))[: kills // 2]
        fewest = TAPS_A_ROUND * len(self.guests) * rounds
        at_taps = sorted(random.sample(range(fewest), kills - len(as_dealt)))

        def dealing():
            return as_dealt and as_dealt[0] in self.starts

        while as_dealt or at_taps:
            await until(lambda: dealing() or (at_taps and self.taps >= at_taps[0]), None)
            if dealing():
                due = self.starts[as_dealt.pop(0)]
                await asyncio.sleep(due + random.uniform(0, 0.3) - time.time())
            else:
                at_taps.pop(0)
            await self.kill(bot)

    def waits(self):
        """By round, the longest wait for a hand, where no kill had cost anyone their panel."""
        for number, due in sorted(self.starts.items()):
            last = max(guest.dealt_at.get(number, float("inf")) for guest in self.guests.values())
            if not any(began < min(last, due + SLOWEST) and due < to for began, to in self.outages):
                yield number, last - due


def report(evening, records, rounds, log):
    names = Counter(guest.who["username"] for guest in evening.guests.values())
    tables = -(-len(names) // 4)
    seated = [
        Counter(
            name
            for record in records[at : at + tables]
            for seat, name in enumerate(record.players)
            if seat not in record.computers
        )
        for at in range(0, len(records), tables)
    ]
    once_each = seated == [names] * rounds
    (tally,) = evening.public("final tally")
    agrees = read_tally(tally.text) == tally_of(records)
    waits, refusals = dict(evening.waits()), evening.standin.limits.global_refusals
    errors = [line for line in log.splitlines() if " ERROR " in line]
    print(f"\n{len(names)} people, {len(evening.outages)} kills, {evening.taps:,} moves tapped")
    print(f"games: {len(records)} of {tables * rounds}; every round dealt once: {once_each}")
    print(f"the tally agrees with the records: {agrees}")
    print(f"global 429s: {refusals}; errors logged: {len(errors)}", *errors, sep="\n")
    print("longest wait for a hand:", *(f"round {n} {wait:.2f} s" for n, wait in waits.items()))
    prompt = bool(waits) and max(waits.values()) <= SLOWEST
    return once_each and agrees and prompt and not refusals and not errors


async def main(people, rounds, kills, game, think, folder):
    async with (
        StandIn(latency=0.02, keep_bodies=False) as standin,
        Bot(standin, folder, pause_seconds=PAUSE, pictures=True) as bot,
    ):
        evening = Evening(standin, people, (think / 2, 3 * think / 2))
        await evening.begin(game, rounds)
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(guest.play()) for guest in evening.guests.values()]
            tasks.append(group.create_task(evening.keep_killing(bot, kills, rounds)))
            await until(lambda: evening.over, rounds * 15 * 60)
            for task in tasks:
                task.cancel()
        records = [Record.model_validate(each) for each in (await bot.export()).values()]
        return report(evening, records, rounds, bot.output)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--kills", type=int, default=20)
    parser.add_argument("--game", default="fortyfive")
    parser.add_argument("--think", type=float, default=0.6, help="seconds a move, on average")
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(**vars(parser.parse_args()), folder=Path(scratch))))
