"""Uploading our deck as application emojis: once, and again only when the art changes."""

import asyncio
import logging

import discord

from bot.tasks import Tasks
from bot.ui.faces import Faces
from bot.ui.pictures import deck
from bot.ui.publishing.budget import Budget, Priority
from bot.ui.publishing.redraw import TROUBLE

PREFIX = "cn_"
RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


class EmojiDeck:
    def __init__(
        self, client: discord.Client, faces: Faces, budget: Budget, tasks: Tasks, uploads: bool
    ) -> None:
        """Of several processes only one `uploads`; the others wait for it."""
        self._client = client
        self._faces = faces
        self._budget = budget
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
        await self._budget.take(Priority.CHORE)
        found = {emoji.name: emoji for emoji in await self._client.fetch_application_emojis()}
        for face, name in names.items():
            if name not in found:
                if not self._uploads:
                    return {}
                image = await asyncio.to_thread(deck.emoji, face)
                await self._budget.take(Priority.CHORE)
                found[name] = await self._client.create_application_emoji(name=name, image=image)
        # Earlier editions stay, since results already posted still show them.
        return {
            face: discord.PartialEmoji(name=name, id=found[name].id) for face, name in names.items()
        }
