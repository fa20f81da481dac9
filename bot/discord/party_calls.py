"""Calling people to a party, once a round at most, and opening its tables' threads."""

import logging
from collections.abc import Callable
from dataclasses import replace

from bot.discord import failures
from bot.discord.party_messages import nonce
from bot.discord.redraw import Redraw
from bot.discord.sender import Sender, drawn, unless_refused
from bot.model.party import Attendance, Party, Phase
from bot.parties.live import LiveParty, Parties
from bot.tables.state import Refused
from bot.tasks import Tasks
from bot.ui.party import announcement, phrases
from bot.ui.presenter import ShownGame

logger = logging.getLogger(__name__)


class Calls:
    """The reminder, and each round's ping for those whose panel has expired."""

    def __init__(
        self,
        live: LiveParty,
        game: ShownGame,
        parties: Parties,
        sender: Sender,
        tasks: Tasks,
        has_panel: Callable[[int], bool],
    ) -> None:
        self._live, self._game, self._parties, self._sender = live, game, parties, sender
        self._has_panel = has_panel
        self._redraw = Redraw(self._call, tasks, f"party {live.id}", 0, sender.availability)
        self._unsent: int | None = None  # the round whose call is recorded, and still to be sent

    def changed(self) -> None:
        live = self._live
        if self._due(live.party) or (live.posted.call and not live.party.open):
            self._redraw.request(at_once=True)

    def _due(self, party: Party) -> bool:
        calling = party.phase in (Phase.DOOR_OPEN, Phase.ROUND)
        return calling and self._live.posted.called < len(party.dealt)

    async def _call(self) -> None:
        live, party = self._live, self._live.party
        if self._due(party):
            # Recorded first: a crash may cost a ping, but never makes two.
            self._unsent = len(party.dealt)
            await self._parties.remember(live, replace(live.posted, called=len(party.dealt)))
        elif party.open and self._unsent != len(party.dealt):
            return
        old, sent = live.posted.call, None
        if users := self._wanted(party):
            draw = announcement.round_call if party.dealt else announcement.reminder
            screen, once = draw(self._game, party, users), nonce(live.id, "call", len(party.dealt))
            with unless_refused():
                sent = await self._sender.send(
                    party.channel, drawn(screen), once, ping=users, plain=True
                )
        self._unsent = None
        if sent != old:
            await self._parties.remember(live, replace(live.posted, call=sent))
        if old:
            await self._sender.delete(party.channel, old)

    def _wanted(self, party: Party) -> list[int]:
        if party.phase is Phase.DOOR_OPEN:
            return [guest.user for guest in party.guests if guest.attendance is Attendance.COMING]
        seated = {user for table in party.tables if table.scores is None for user in table.seats}
        return [user for user in party.here if user in seated and not self._has_panel(user)]


class Threads:
    """One for each table, reused each round. Play does not wait for them."""

    def __init__(
        self, live: LiveParty, game: ShownGame, parties: Parties, sender: Sender, tasks: Tasks
    ) -> None:
        self._live, self._game, self._parties, self._sender = live, game, parties, sender
        self._redraw = Redraw(self._open, tasks, f"party {live.id}", 0, sender.availability)
        self._failed = False

    def changed(self) -> None:
        if self._lacking():
            self._redraw.request(at_once=True)

    def opening(self) -> bool:
        """Whether any is on its way, with nothing to hold it up."""
        return bool(self._lacking()) and not self._failed

    def _lacking(self) -> list[int]:
        party, posted = self._live.party, self._live.posted
        wanted = len(party.tables) if party.phase is Phase.ROUND and posted.may_thread else 0
        return [number for number in range(wanted) if number not in posted.threads]

    async def _open(self) -> None:
        live = self._live
        while lacking := self._lacking():
            name = f"{phrases.title(self._game)} · table {lacking[0] + 1}"
            try:
                thread = await self._sender.open_thread(live.party.channel, name)
            except (*failures.TROUBLE, Refused) as error:
                self._failed, again = True, failures.passing(error)
                again &= not isinstance(error, Refused)
                await self._parties.remember(live, replace(live.posted, may_thread=again))
                if again:
                    raise
                logger.info("party %s: goes on without threads: %s", live.id, error)
            else:
                threads = {**live.posted.threads, lacking[0]: thread}
                await self._parties.remember(live, replace(live.posted, threads=threads))
