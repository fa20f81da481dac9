"""A party's public messages: its announcement, its tally and the one that closes it."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import discord

from bot.discord import failures
from bot.discord.budget import Priority
from bot.discord.redraw import Redraw
from bot.discord.sender import Sender, drawn
from bot.model.party import Phase
from bot.parties import evening
from bot.parties.live import LiveParty, Parties
from bot.tasks import Tasks
from bot.ui.drawing import Pictures
from bot.ui.party import announcement, phrases, results
from bot.ui.presenter import ShownGame
from bot.ui.screen import Screen

BEATS = 3  # between drawings: a roomful tapping at once makes few edits
OLD_SECONDS = 30 * 60  # an announcement this old is posted afresh when the door opens

logger = logging.getLogger(__name__)


def nonce(party_id: str, purpose: str, after: int | None = None) -> str:
    """The same after a crash, so that Discord hands back a message that was not recorded."""
    return f"{party_id}{purpose[:4]}{(after or 0) % 10**11}"


class PartyMessages:
    def __init__(
        self,
        live: LiveParty,
        game: ShownGame,
        parties: Parties,
        sender: Sender,
        pictures: Pictures | None,
        tasks: Tasks,
        pause: float,
        opening_threads: Callable[[], bool],
        tally_posted: Callable[[], None],
    ) -> None:
        self.blocked = False  # Discord has refused, so we have stopped asking
        self._live, self._game, self._parties = live, game, parties
        self._sender, self._pictures, self._pause = sender, pictures, pause
        self._opening_threads, self._tally_posted = opening_threads, tally_posted
        self._redraw = Redraw(
            self._draw, tasks, f"party {live.id}", BEATS * pause, sender.availability
        )
        self._shown: dict[int, Screen] = {}  # by message
        self._move_down = False  # the announcement, or once there is one the tally
        self._renewed = False  # once only, or clocks that disagree would post it without end

    def changed(self) -> None:
        party = self._live.party
        self._redraw.request(at_once=not party.open or bool(party.dealt) > bool(self._tally))

    def showing(self, message: int, screen: Screen) -> None:
        self._shown[message] = screen

    def retry(self, move_down: bool = False) -> None:
        """Draw everything again, which brings back a message that was deleted."""
        self.blocked = False
        self._move_down |= move_down
        self._shown.clear()
        self._redraw.insist()

    @property
    def _tally(self) -> int | None:
        return self._live.posted.tally

    async def _draw(self) -> None:
        live, party = self._live, self._live.party
        earlier = (each.party for each in self._parties.of_server(party.guild))
        if live.id not in self._parties.live or (
            party.open and any(not p.open and p.channel == party.channel for p in earlier)
        ):
            return  # last week's podium comes first
        try:
            if not self.blocked:
                await self._catch_up(closing=not party.open)
        except discord.HTTPException as error:
            if error.code == failures.UNKNOWN_CHANNEL:
                await self._parties.call_off(live)
            elif failures.shut_out(error):
                logger.warning("party %s: may not post in its channel: %s", live.id, error)
                self.blocked = True
            elif party.open or failures.passing(error):
                raise
            else:
                logger.error("party %s: its last message was refused: %s", live.id, error)
        if not party.open:
            await self._parties.retire(live)

    async def _catch_up(self, closing: bool) -> None:
        live, game = self._live, self._game
        old, screen = live.posted.announcement, announcement.announcement(game, live.party)
        if live.party.open or old:
            stale = live.party.phase is Phase.DOOR_OPEN and _predates(old, live.party.since)
            renew = stale and not self._renewed
            afresh = renew or (not live.party.dealt and self._take_move_down())
            message = await self._put("announcement", old, screen, afresh)
            self._renewed |= renew
            if message != old:
                await self._parties.remember(live, replace(live.posted, announcement=message))
        if live.party.dealt:
            await self._put_tally()
        if closing:
            screen, party = results.closing(game, live.party), live.party
            pictures, rows = self._drawing(), results.picture_rows(party)
            if pictures and rows and evening.has_a_winner(party):
                screen = screen._replace(
                    attachment=await pictures.podium(phrases.title(game), rows)
                )
            await self._send("closing", None, screen)

    async def _put_tally(self) -> None:
        live, old = self._live, self._tally
        if old is None and self._opening_threads():
            return  # each leaves a line in the channel, and those go above
        party, pictures = live.party, self._drawing()
        screen = results.public_tally(self._game, party, live.posted.threads, self._pause)
        afresh = self._take_move_down()
        if old and not afresh and self._shown.get(old) == screen:
            return
        whole, rows = screen, results.picture_rows(party)
        if pictures and rows:
            title = results.tally_title(self._game, party)
            whole = screen._replace(attachment=await pictures.tally(title, rows))
        message = await self._put("tally", old, whole, afresh)
        self._shown[message] = screen
        if message != old:
            await self._parties.remember(live, replace(live.posted, tally=message))
            self._tally_posted()

    def _take_move_down(self) -> bool:
        asked, self._move_down = self._move_down, False
        return asked

    def _drawing(self) -> Pictures | None:
        return self._pictures if self._live.posted.pictures else None

    async def _put(self, what: str, old: int | None, screen: Screen, afresh: bool = False) -> int:
        """In place if it can be. Returns the message that now shows it."""
        channel = self._live.party.channel
        if old and not afresh:
            if self._shown.get(old) == screen:
                return old
            self._shown.pop(old, None)
            try:
                await self._sender.edit(channel, old, drawn(screen), Priority.PLAY)
            except discord.HTTPException as error:
                if self._picture_refused(error, screen):
                    return await self._put(what, old, screen._replace(attachment=None))
                if error.code not in failures.CANNOT_EDIT:
                    raise
            else:
                self._shown[old] = screen
                return old
        message = await self._send(what, old, screen)
        self._shown[message] = screen
        if old:
            with suppress(*failures.TROUBLE):
                await self._sender.delete(channel, old)
        return message

    async def _send(self, what: str, old: int | None, screen: Screen) -> int:
        party, once = self._live.party, nonce(self._live.id, what, old)
        silent = what == "tally" or old is not None
        try:
            return await self._sender.send(party.channel, drawn(screen), once, silent=silent) or 0
        except discord.HTTPException as error:
            if not self._picture_refused(error, screen):
                raise
        return await self._send(what, old, screen._replace(attachment=None))

    def _picture_refused(self, error: discord.HTTPException, screen: Screen) -> bool:
        refused = error.status == 403 or failures.content_refused(error)
        if refused and screen.attachment:
            self._live.posted = replace(self._live.posted, pictures=False)
            return True
        return False


def _predates(message: int | None, moment: int) -> bool:
    return moment - discord.utils.snowflake_time(message or 0).timestamp() > OLD_SECONDS
