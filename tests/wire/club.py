"""Many tables kept busy at once, for the bot to be killed under."""

import asyncio
import itertools

from tests.wire.audit import audit
from tests.wire.people import Party

GAMES = (("ohhell start", {"preset": "quick"}), ("fortyfive start", {}))
FINISH_SECONDS = 900


class Club:
    """When a game ends, a new party sits down to another in a server of its own."""

    def __init__(self, standin, tables, games=GAMES, think=(0, 0)):
        self.parties = []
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
        return sum(party.moves for party in self.parties)

    def hear_of_restart(self):
        for party in self.parties:
            party.hear_of_restart()

    async def finish(self, seconds=FINISH_SECONDS):
        """Play out the games under way. One that is stuck is left for the audit to find."""
        self._closing = True
        done, _ = await asyncio.wait(self._tasks, timeout=seconds)
        for task in done:
            task.result()

    def report(self, records):
        """Print the audit, and return whether it is clean."""
        found = audit(records, self.parties)
        answers = [tap.accepted for party in self.parties for tap in party.taps]
        print(f"games: {len(self.parties):,}, of which unfinished: {found.unfinished}")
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
            self.parties.append(party := Party(self._standin, think=self._think, patience=5))
            await party.sit_down(command, **options)
            await party.play()
