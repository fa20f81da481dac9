"""Uploading our deck as application emojis: once, and again only when the art changes."""

import asyncio
import logging

import discord

from bot.discord.faces import Faces
from bot.discord.redraw import TROUBLE
from bot.discord.sender import Sender
from bot.tasks import Tasks
from bot.ui.pictures import deck

PREFIX = "cn_"
RETRY_SECONDS = 60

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
        faces.on_loss = self._check_later

    def check(self) -> None:
        self.stop()
        self._tasks.start_chore(self._check(), "the card emojis")

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _check_later(self) -> None:
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._wait, self.check)
            self._wait = min(2 * self._wait, 3600 if self._uploads else 300)

    async def _check(self) -> None:
        try:
            emojis = await self._whole_deck()
        except TROUBLE as error:
            logger.warning("Cards are shown as text, as their emojis could not be had: %s", error)
            emojis = {}
        self._faces.emojis = emojis
        if not emojis:
            self._check_later()

    async def _whole_deck(self) -> dict[str, discord.PartialEmoji]:
        """Empty unless every one is there."""
        edition = await asyncio.to_thread(deck.edition)
        names = {face: f"{PREFIX}{face}_{edition}" for face in deck.NAMES}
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
