"""Every live party, and the one path by which any of them changes."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.party import Party, PartyPosted
from bot.parties import evening
from bot.parties.tally import tally
from bot.store import parties as stored
from bot.store.database import Database
from bot.store.errors import Conflict, Unavailable
from bot.store.games import Shards
from bot.tables import committing
from bot.tables.state import Refused

Step = Callable[[Party], Party]
OVER = "That party is over. `/cardnight help` shows how to start another."
TAKEN = "This channel already has a party. Hold yours in another channel, or wait until it ends."

logger = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class LiveParty:
    """From its announcement until its last message is posted."""

    party: Party
    posted: PartyPosted
    version: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def id(self) -> str:
        return self.party.id


class Listener(Protocol):
    def party_changed(self, live: LiveParty) -> None: ...

    def party_removed(self, live: LiveParty) -> None: ...


class Parties:
    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self.now = now
        self.listeners: list[Listener] = []
        self.live: dict[str, LiveParty] = {}
        self._db = db
        self._by_table: dict[str, LiveParty] = {}

    async def load(self, shards: Shards) -> None:
        await stored.claim(self._db, shards)
        await self._adopt(guild=None)

    def find(self, guild: int, party_id: str) -> LiveParty:
        live = self.live.get(party_id)
        if live is None or live.party.guild != guild or not live.party.open:
            raise Refused(OVER)
        return live

    def of_server(self, guild: int) -> list[LiveParty]:
        return [live for live in self.live.values() if live.party.guild == guild]

    def in_channel(self, channel: int) -> LiveParty | None:
        among = self.live.values()
        return next((e for e in among if e.party.channel == channel and e.party.open), None)

    def with_table(self, table_id: str) -> LiveParty | None:
        """The party that has dealt that game."""
        return self._by_table.get(table_id)

    async def open(self, party: Party, posted: PartyPosted) -> LiveParty:
        try:
            await self._db.write(lambda c: stored.create(c, self._db.keeper, party, posted))
        except Conflict:
            await self._adopt(party.guild)  # in case a commit succeeded and reported failure
            raise Refused(TAKEN) from None
        return self.live.get(party.id) or self._place(LiveParty(party, posted))

    async def change(self, live: LiveParty, step: Step) -> None:
        """Lock, apply, commit, swap. The step raises `Refused` to change nothing."""
        commit, reload = partial(self._commit, live, step), partial(self._reload, live)
        await committing.change(live.lock, commit, reload)

    async def call_off(self, live: LiveParty) -> None:
        """Its channel has gone. If this cannot be stored, its next message will find that out."""
        with suppress(Refused, Unavailable):
            await self.change(live, lambda party: evening.cancel(party, int(self.now())))

    async def remember(self, live: LiveParty, posted: PartyPosted) -> None:
        """If this cannot be stored, the worst is a second message after a restart."""
        live.posted = posted
        if live.id in self.live:
            self._place(live)
        with suppress(Unavailable):
            await stored.save_posted(self._db, live.id, posted)

    async def reread(self, user: int) -> None:
        """The parties that name someone whom the store has just forgotten."""
        for live in [each for each in self.live.values() if user in each.party.people]:
            async with live.lock:
                await self._reload(live)

    async def retire(self, live: LiveParty) -> None:
        await stored.retire(self._db, live.id)
        self.remove(live)

    def remove(self, live: LiveParty) -> None:
        if self.live.pop(live.id, None):
            self._by_table = {key: each for key, each in self._by_table.items() if each is not live}
            for listener in self.listeners:
                listener.party_removed(live)

    async def _commit(self, live: LiveParty, step: Step) -> None:
        if live.id not in self.live or not live.party.open:
            raise Refused(OVER)
        after = step(live.party)
        if after == live.party:
            return
        following = None if after.open else evening.successor(after)
        fresh = PartyPosted(may_thread=live.posted.may_thread, pictures=live.posted.pictures)

        async def job(connection: AsyncConnection) -> None:
            await stored.save(connection, self._db.keeper, after, live.version)
            if evening.has_a_winner(after):
                await stored.add_results(connection, after, tally(after))
            if following:
                await stored.create(connection, self._db.keeper, following, fresh)

        await self._db.write(job)
        live.party, live.version = after, live.version + 1
        self._place(live)
        if following:
            self._place(LiveParty(following, fresh))

    async def _reload(self, live: LiveParty) -> None:
        """A commit can succeed and still report failure, or another process may have written."""
        saved = (await stored.kept(self._db, live.party.guild)).get(live.id)
        if saved is None:
            self.remove(live)
            return
        live.party, live.version = saved.party, saved.version
        self._place(live)
        await self._adopt(live.party.guild)

    async def _adopt(self, guild: int | None) -> None:
        known = set(self.live)  # one may be retired meanwhile
        for party_id, saved in (await stored.kept(self._db, guild)).items():
            if saved is None:
                logger.warning("party %s: cannot be read, so is dropped", party_id)
                await stored.retire(self._db, party_id)
            elif party_id not in known and party_id not in self.live:
                self._place(LiveParty(*saved))

    def _place(self, live: LiveParty) -> LiveParty:
        self.live[live.id] = live
        self._by_table |= {table.id: live for each in live.party.dealt for table in each.tables}
        for listener in self.listeners:
            listener.party_changed(live)
        return live
