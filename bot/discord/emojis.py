"""Uploading our deck as application emojis: once, and again only when the art changes."""

import asyncio
import logging

import discord

from bot.discord.faces import Faces
from bot.discord.failures import TROUBLE
from bot.discord.sender import Sender
from bot.tasks import Tasks
from bot.ui.pictures import deck

RETRY_SECONDS = 60
SETTLED_SECONDS = 600  # with no refusal, after which the next is taken as the first

logger = logging.getLogger(__name__)


class EmojiDeck:
    def __init__(self, sender: Sender, faces: Faces, tasks: Tasks, uploads: bool) -> None:
        """Of several processes only one `uploads`; the others wait for it."""
        self._sender = sender
        self._faces = faces
        self._tasks = tasks
        self._uploads = uploads
        self._wait = RETRY_SECONDS
        self._timer: asyncio.TimerHandle | None = None
        self._checking = False
        self._suspect_until = 0.0
        faces.on_loss = self._refused
        sender.availability.listeners.append(self._outage)

    def check(self) -> None:
        self.stop()
        self._checking = True
        self._tasks.start_chore(self._check(), "the card emojis")

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _outage(self, down: bool) -> None:
        if self._timer and not down:
            self.check()

    def _refused(self) -> None:
        """One refusal has the deck mended at once. If more follow, every table turns to text."""
        if self._checking or self._timer:
            return
        now = asyncio.get_running_loop().time()
        if now < self._suspect_until:
            self._use_text("Discord keeps refusing them")
        else:
            self._wait = RETRY_SECONDS
            self.check()
        self._suspect_until = now + self._wait + SETTLED_SECONDS

    def _use_text(self, why: object, seconds: float | None = None) -> None:
        if seconds is None:
            seconds, self._wait = self._wait, min(2 * self._wait, 3600 if self._uploads else 300)
        logger.warning("Cards are text, not emojis, for the next %d seconds: %s", seconds, why)
        self._faces.emojis = {}
        self._timer = asyncio.get_running_loop().call_later(seconds, self.check)

    async def _check(self) -> None:
        try:
            if emojis := await self._whole_deck():
                self._faces.emojis = emojis
            else:
                self._use_text("the process with shard 0 has yet to upload them")
        except discord.RateLimited as limit:
            self._use_text("Discord limits how fast they are uploaded", limit.retry_after)
        except TROUBLE as error:
            self._use_text(str(error) or "no answer")
        finally:
            self._checking = False

    async def _whole_deck(self) -> dict[str, discord.PartialEmoji]:
        """Empty unless every one is there."""
        edition = await asyncio.to_thread(deck.edition)
        names = {face: f"{deck.spoken(face)}_{edition}" for face in deck.NAMES}
        found = {emoji.name: emoji for emoji in await self._sender.emojis()}
        for face, name in names.items():
            if name not in found:
                if not self._uploads:
                    return {}
                image = await asyncio.to_thread(deck.emoji, face)
                found[name] = await self._sender.upload_emoji(name, image)
        # Earlier editions stay, since results already posted still show them.
        return {
            face: discord.PartialEmoji(name=name, id=found[name].id) for face, name in names.items()
        }
