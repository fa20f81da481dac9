"""The calls that count towards Discord's global limit. Each takes its own turn in the budget."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final

import discord

from bot.discord.budget import Budget, Priority
from bot.discord.faces import Faces
from bot.discord.layout import NO_PINGS, deliver
from bot.discord.redraw import TROUBLE
from bot.ui.screen import Screen

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008
TOO_OLD_TO_EDIT, THREAD_ARCHIVED, THREAD_LOCKED = 30046, 50083, 160005
WEEK: Final = 10080  # minutes: the longest that a quiet thread stays open


# Called when the turn has come, so that it draws the latest. None if there is nothing to say now.
Draw = Callable[[], Awaitable[Screen | None]]


class Sender:
    def __init__(self, client: discord.Client, faces: Faces, budget: Budget) -> None:
        self._client = client
        self._faces = faces
        self._budget = budget

    @property
    def strained(self) -> bool:
        return self._budget.strained

    async def until_idle(self) -> None:
        await self._budget.take(Priority.CHORE)

    async def send(
        self, channel: int, draw: Draw, nonce: str, *, ping: int | None = None, silent: bool = False
    ) -> int | None:
        """Sending again with the same nonce, after no answer, posts nothing twice."""
        await self._budget.take(Priority.NEWS)
        if (screen := await draw()) is None:
            return None
        target = self._client.get_partial_messageable(channel)
        mentions = NO_PINGS.merge(discord.AllowedMentions(users=[discord.Object(ping or 0)]))
        send = partial(
            target.send, nonce=nonce, allowed_mentions=mentions if ping else NO_PINGS, silent=silent
        )
        return (await deliver(screen, self._faces, lambda v, f: send(view=v, files=f))).id

    async def edit(self, channel: int, message: int, draw: Draw, priority: Priority) -> None:
        await self._budget.take(priority)
        if screen := await draw():
            edit = partial(self._message(channel, message).edit, allowed_mentions=NO_PINGS)
            await deliver(screen, self._faces, lambda v, f: edit(view=v, attachments=f))

    async def delete(self, channel: int, message: int) -> None:
        """A message that is gone, or out of reach, is left at that."""
        await self._budget.take(Priority.PLAY)
        with suppress(*TROUBLE):
            await self._message(channel, message).delete()

    async def direct_channel(self, user: int) -> int:
        await self._budget.take(Priority.NEWS)
        return (await self._client.create_dm(discord.Object(user))).id

    async def open_thread(self, parent: discord.TextChannel, name: str) -> int:
        await self._budget.take(Priority.NEWS)
        kinds = discord.ChannelType
        kind: Any = kinds.news_thread if parent.is_news() else kinds.public_thread
        return (await parent.create_thread(name=name, type=kind, auto_archive_duration=WEEK)).id

    async def emojis(self) -> list[discord.Emoji]:
        await self._budget.take(Priority.CHORE)
        return await self._client.fetch_application_emojis()

    async def upload_emoji(self, name: str, image: bytes) -> discord.Emoji:
        await self._budget.take(Priority.CHORE)
        return await self._client.create_application_emoji(name=name, image=image)

    def _message(self, channel: int, message: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel).get_partial_message(message)
