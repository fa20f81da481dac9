"""Runs each party, with one timer. It wakes, brings the tables into step, and does what is due."""

import asyncio
from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from bot.model.party import Party, Phase
from bot.model.setup import Presence, Setup
from bot.parties import evening, seating, tables
from bot.parties.evening import Act, Due
from bot.parties.live import LiveParty, Parties
from bot.parties.tables import PartyTables
from bot.store.errors import Unavailable
from bot.tables.clock import EARLY, RETRY_SECONDS
from bot.tables.game import Game
from bot.tables.seating import has_teams
from bot.tables.state import Refused, TableState
from bot.tables.table import Table
from bot.tasks import Tasks, after


class Director:
    """It listens to the parties, and to the room for their tables."""

    def __init__(
        self,
        parties: Parties,
        party_tables: PartyTables,
        catalog: Mapping[str, Game],
        tasks: Tasks,
        pause: float,
    ) -> None:
        self._parties = parties
        self._tables = party_tables
        self._catalog = catalog
        self._tasks = tasks
        self._pause = pause
        self._timers: dict[LiveParty, asyncio.Handle] = {}
        self._acting: set[LiveParty] = set()
        self._changed: set[LiveParty] = set()  # since it began to act
        self._holds: dict[Hashable, Callable[[int], bool]] = {}
        self._stopped = False

    def party_changed(self, live: LiveParty) -> None:
        self._changed.add(live)
        self._wind(live, 0)

    def party_removed(self, live: LiveParty) -> None:
        self._changed.discard(live)
        self._unwind(live)

    def changed(self, table: Table, before: TableState | None) -> None:
        live = self._parties.with_table(table.id)
        if live is None or (before and _gist(before.setup) == _gist(table.setup)):
            return
        if before and (lost := before.setup.channel) and table.setup.channel is None:
            threads = {at: each for at, each in live.posted.threads.items() if each != lost}
            live.posted = replace(live.posted, threads=threads)
        self.party_changed(live)

    def removed(self, table: Table) -> None:
        if live := self._parties.with_table(table.id):
            self.party_changed(live)

    def hold(self, cause: Hashable, servers: Callable[[int], bool]) -> None:
        """No round is dealt, and no party closed, while its people's taps cannot reach us."""
        self._holds[cause] = servers

    def release(self, cause: Hashable) -> None:
        if self._holds.pop(cause, None):
            for live in list(self._parties.live.values()):
                self.party_changed(live)

    def stop(self) -> None:
        self._stopped = True
        for live in list(self._timers):
            self._unwind(live)

    def _unwind(self, live: LiveParty) -> None:
        if timer := self._timers.pop(live, None):
            timer.cancel()

    def _wind(self, live: LiveParty, seconds: float | None) -> None:
        self._unwind(live)
        idle = self._stopped or live in self._acting or live.id not in self._parties.live
        if seconds is not None and not idle:
            self._timers[live] = after(seconds, lambda: self._wake(live))

    def _wake(self, live: LiveParty) -> None:
        self._acting.add(live)
        self._changed.discard(live)
        self._tasks.start(self._act(live), f"party {live.id}")

    async def _act(self, live: LiveParty) -> None:
        wait: float | None = RETRY_SECONDS
        try:
            began = self._parties.now()
            await self._tend_tables(live)
            due = evening.due(live.party, now := self._parties.now(), self._pause)
            held = any(holds(live.party.guild) for holds in self._holds.values())
            if due and due.act is not Act.LAST_HAND and due.at <= now + EARLY and not held:
                await self._do(live, due)
            # What was due already is waiting for its tables, or for a release.
            wait = due.at - now if due and due.at > began else None
            if live in self._changed:
                wait = 0
        except (Unavailable, Refused):
            pass  # the store has logged it, or the party has closed
        finally:
            self._acting.discard(live)
            self._wind(live, wait)

    async def _tend_tables(self, live: LiveParty) -> None:
        """All at once, so that a round's tables are opened in one commit."""
        if live.party.phase is not Phase.ROUND:
            return
        game = self._catalog[live.party.game]
        playing = [at for at, table in enumerate(live.party.tables) if table.scores is None]
        tending = (self._tables.tend(live, game, number) for number in playing)
        for error in await asyncio.gather(*tending, return_exceptions=True):
            if error:
                raise error

    async def _do(self, live: LiveParty, due: Due) -> None:
        party = live.party
        if due.act is Act.DEAL:
            in_pairs = has_teams(tables.rules_of(self._catalog[party.game], party))
            seats = await asyncio.to_thread(seating.next_round, party, in_pairs)

        def step(latest: Party) -> Party:
            now = int(self._parties.now())
            if latest is not party:  # a tap came first, so everything is looked at again
                return latest
            if due.ending:
                return evening.close(party, due.ending, now)
            if due.act is Act.DEAL:
                return evening.deal(party, seats, now)
            return evening.open_door(party, now)

        await self._parties.change(live, step)


def _gist(setup: Setup) -> object:
    """All that a party cares about in a table."""
    return setup.open, setup.channel, [seat.presence is Presence.LEFT for seat in setup.seats]
