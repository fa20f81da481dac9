"""Opening a table: in the channel, in a new thread, or as a rematch."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.discord import allowed, permissions
from bot.discord.failures import TROUBLE
from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.discord.sender import NO_THREADS, Sender
from bot.games.options import BadRules
from bot.model.setup import Posted, Seat
from bot.store import choices, games
from bot.store.database import Database
from bot.store.errors import Conflict
from bot.tables import access, lobby, people, play, rematch, saved_rules
from bot.tables.room import Room
from bot.tables.state import Refused, TableState
from bot.tables.table import Table
from bot.ui import words
from bot.ui.drawing import Pictures
from bot.ui.presenter import ShownGame
from bot.ui.screen import key
from bot.ui.screens import prompts
from bot.ui.sight import game_of
from cogs.router import Small, tap

NewLobby = Callable[[int, Seat], TableState]  # in that channel, with that starter


@dataclass(eq=False)
class Opening(commands.Cog):
    room: Room
    db: Database
    publisher: Publisher
    sender: Sender
    pictures: Pictures | None
    games: Mapping[str, ShownGame]
    tables_per_person: int
    _rematching: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    @tap("start")
    async def start_usual(self, reply: Reply, game: ShownGame) -> None:
        await self.start(reply, game, None, None)

    async def start(
        self, reply: Reply, game: ShownGame, preset: str | None, cards: int | None
    ) -> None:
        new = await self._new(reply, game, preset, cards)
        in_thread = key("thread", game.key, cards or 0, (preset or "").strip())
        await self._open_here(reply, game, new, in_thread)

    @tap("thread")
    async def start_in_thread(
        self, reply: Reply, game: ShownGame, cards: Small, preset: str
    ) -> None:
        new = await self._new(reply, game, preset or None, cards or None)
        await self._open_in_thread(reply, game, new)

    @tap("lobby.second")
    async def second_table(self, reply: Reply, table: Table) -> None:
        game = game_of(table.state)
        await self._open_in_thread(reply, game, partial(rematch.like, game, table.setup))

    @tap("game.rematch")
    async def play_again(self, reply: Reply, game_id: str) -> None:
        await self._rematch(reply, game_id, in_thread=False)

    @tap("rematch.thread")
    async def play_again_in_thread(self, reply: Reply, game_id: str) -> None:
        await self._rematch(reply, game_id, in_thread=True)

    async def _rematch(self, reply: Reply, game_id: str, in_thread: bool) -> None:
        """The first tap opens the same table again, and the others join it wherever it is."""
        last = rematch.check(await games.find(self.db, reply.guild, game_id))
        rematch.check_not_removed(last, reply.user)
        game = self.games[last.game]
        new = partial(rematch.of, game, last)
        async with self._rematching.setdefault(last.id, asyncio.Lock()):
            table = rematch.already_open(self.room.of_server(reply.guild), last)
            if table is None and in_thread:
                return await self._open_in_thread(reply, game, new)
            if table is None:
                return await self._open_here(reply, game, new, key("rematch.thread", last.id))
        seat = await people.seat_for(self.db, reply.person)
        await self.room.change(table, lambda now: lobby.join(now, seat))
        if table.setup.channel != reply.channel:
            return await reply.update(prompts.opened_in_thread(table.setup))
        return await self.publisher.panel(table, reply.user).open(reply)

    async def _new(
        self, reply: Reply, game: ShownGame, preset: str | None, cards: int | None
    ) -> NewLobby:
        options, name = await saved_rules.look_up(self.db, game, reply.guild, preset)
        try:
            if cards is not None:
                options, name = options.but({"cards": cards}), None
        except BadRules as error:
            raise Refused(f"Those rules cannot be played: {error}.") from None
        pace = (await choices.settings_of(self.db, reply.guild)).pace

        def new(channel: int, starter: Seat) -> TableState:
            state = lobby.new(game, options, reply.guild, channel, [starter])
            return state.set_up(saved_as=name, pace=pace)

        return new

    async def _open_here(
        self, reply: Reply, game: ShownGame, new: NewLobby, in_thread: str
    ) -> None:
        """`in_thread` is the id of the button to offer if the channel is taken."""
        threads = (await choices.settings_of(self.db, reply.guild)).threads
        if threads and _parent(reply) is reply.interaction.channel:
            await self._open_in_thread(reply, game, new)
        elif table := await self._open(reply, new, reply.channel):
            await self.publisher.panel(table, reply.user).open(reply)
        else:
            await self._point(reply, in_thread)

    async def _open_in_thread(self, reply: Reply, game: ShownGame, new: NewLobby) -> None:
        await self._check(reply, new_thread=True)
        if (parent := _parent(reply)) is None:
            raise Refused(NO_THREADS)
        try:
            title = f"{game.title} with {reply.person.name}"
            thread = await self.sender.open_thread(parent.id, title)
        except discord.RateLimited as limit:
            again = words.when(self.room.now() + limit.retry_after)
            raise Refused(
                f"Discord allows no more new threads for now. Try again {again}, or start the game "
                "in a channel that has no table."
            ) from None
        except TROUBLE as error:
            raise Refused(permissions.cure(reply.interaction, error)) from None
        if table := await self._open(reply, new, thread):
            await reply.update(prompts.opened_in_thread(table.setup))

    async def _open(self, reply: Reply, new: NewLobby, channel: int) -> Table | None:
        """None if the channel already has a table."""
        if self.room.in_channel(channel):
            return None
        await self._check(reply, new_thread=channel != reply.channel)
        state = new(channel, await people.seat_for(self.db, reply.person))
        pictures = await allowed.pictures(self.db, self.pictures, reply) is not None
        try:
            table = await self.room.open(state, Posted(pictures=pictures))
        except Conflict:
            return None
        reply.game_id = table.id
        if (error := await self.publisher.posted(table)) and table.posted.message is None:
            table.told = True  # nobody saw it open
            await self.room.change(table, play.end)
            raise Refused(f"No table was opened. {permissions.cure(reply.interaction, error)}")
        return table

    async def _check(self, reply: Reply, new_thread: bool) -> None:
        seated_at = (table.setup for table in self.room.of_person(reply.user))
        access.check_table_limit(seated_at, reply.user, self.tables_per_person)
        await allowed.check_channel(self.db, reply, new_thread)

    async def _point(self, reply: Reply, thread_id: str) -> None:
        table = self.room.in_channel(reply.channel)
        if table is None:
            raise Refused("This channel's table is just opening or closing. Please try again.")
        self.publisher.show_again(table, move_down=False)  # in case it has been deleted
        if error := await self.publisher.posted(table):
            cure = permissions.cure(reply.interaction, error)
            raise Refused(f"This channel has a table, but I cannot show it. {cure}")
        title, offer = game_of(table.state).title, thread_id if _parent(reply) else None
        await reply.show(prompts.taken(title, table.setup, table.posted.message, offer))


def _parent(reply: Reply) -> discord.TextChannel | None:
    """The channel in which a thread would be opened."""
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None
