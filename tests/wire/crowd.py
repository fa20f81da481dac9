"""Many tables kept busy at once, for the bot to be killed under."""

import asyncio
import itertools

from tests.wire.audit import audit
from tests.wire.people import Group

GAMES = (("ohhell start", {"preset": "quick"}), ("fortyfive start", {}))
FINISH_SECONDS = 900


class Crowd:
    """When a game ends, a new group sits down to another in a server of its own."""

    def __init__(self, standin, tables, games=GAMES, think=(0, 0)):
        self.groups = []
        self._standin, self._tables, self._think = standin, tables, think
        self._games = itertools.cycle(games)
        self._closing = False

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(self._keep_busy()) for _ in range(self._tables)]
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()

    @property
    def moves(self):
        return sum(group.moves for group in self.groups)

    def hear_of_restart(self):
        for group in self.groups:
            group.hear_of_restart()

    async def finish(self, seconds=FINISH_SECONDS):
        """Play out the games under way. One that is stuck is left for the audit to find."""
        self._closing = True
        done, _ = await asyncio.wait(self._tasks, timeout=seconds)
        for task in done:
            task.result()

    def report(self, records):
        """Print the audit, and return whether it is clean."""
        found = audit(records, self.groups)
        answers = [tap.accepted for group in self.groups for tap in group.taps]
        print(f"games: {len(self.groups):,}, of which unfinished: {found.unfinished}")
        print(
            f"taps accepted: {answers.count(True):,}, refused: {answers.count(False):,}, "
            f"unanswered or in doubt: {answers.count(None):,}"
        )
        print(f"accepted moves lost: {len(found.lost)}", *found.lost)
        print(f"moves made twice, or by nobody: {len(found.unasked)}", *found.unasked)
        return found.clean

    async def _keep_busy(self):
        while not self._closing:
            command, options = next(self._games)
            self.groups.append(group := Group(self._standin, think=self._think, patience=5))
            await group.sit_down(command, **options)
            await group.play()
