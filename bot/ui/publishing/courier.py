"""Calls to channels. These, unlike answers to taps, count towards Discord's global limit."""

from contextlib import suppress

import discord

from bot.ui.faces import Faces
from bot.ui.layout import NO_PINGS, deliver
from bot.ui.publishing.budget import Budget, Priority
from bot.ui.publishing.redraw import TROUBLE
from bot.ui.screen import Screen

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008
TOO_OLD_TO_EDIT, THREAD_ARCHIVED, THREAD_LOCKED = 30046, 50083, 160005


class Courier:
    """The caller takes from the budget before `send` or `edit`, and draws the screen after."""

    def __init__(self, client: discord.Client, faces: Faces, budget: Budget) -> None:
        self.budget = budget
        self._client = client
        self._faces = faces

    async def send(
        self,
        channel: int,
        screen: Screen,
        nonce: str,
        *,
        ping: int | None = None,
        silent: bool = False,
    ) -> int:
        """Sending again with the same nonce, after no answer, posts nothing twice."""
        target = self._client.get_partial_messageable(channel)
        mentions = (
            NO_PINGS.merge(discord.AllowedMentions(users=[discord.Object(ping)]))
            if ping
            else NO_PINGS
        )
        message = await deliver(
            screen,
            self._faces,
            lambda view, files: target.send(
                view=view, files=files, nonce=nonce, allowed_mentions=mentions, silent=silent
            ),
        )
        return message.id

    async def edit(self, channel: int, message: int, screen: Screen) -> None:
        target = self._client.get_partial_messageable(channel).get_partial_message(message)
        await deliver(
            screen,
            self._faces,
            lambda view, files: target.edit(
                view=view, attachments=files, allowed_mentions=NO_PINGS
            ),
        )

    async def delete(self, channel: int, message: int) -> None:
        """A message that is gone, or out of reach, is left at that."""
        await self.budget.take(Priority.PLAY)
        target = self._client.get_partial_messageable(channel).get_partial_message(message)
        with suppress(*TROUBLE):
            await target.delete()

    async def direct_channel(self, user: int) -> int:
        await self.budget.take(Priority.NEWS)
        return (await self._client.create_dm(discord.Object(user))).id
