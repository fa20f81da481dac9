"""Opening a table: in the channel, in a new thread, or as a rematch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.discord import allowed, permissions
from bot.discord.failures import TROUBLE
from bot.discord.publisher import Publisher
from bot.discord.reply import Reply
from bot.discord.sender import NO_THREADS, Sender
from bot.games.options import BadRules, Options
from bot.model.choices import Settings
from bot.model.setup import Posted, Seat, Setup, Stage
from bot.store import choices, games
from bot.store.database import Database
from bot.store.errors import Conflict
from bot.tables import access, lobby, people, play, saved_rules
from bot.tables.room import Room
from bot.tables.state import Refused
from bot.tables.table import Table
from bot.ui import words
from bot.ui.drawing import Pictures
from bot.ui.presenter import ShownGame
from bot.ui.screen import key
from bot.ui.screens import prompts
from bot.ui.sight import game_of
from cogs.router import Small, tap


@dataclass(eq=False)
class Opening(commands.Cog):
    room: Room
    db: Database
    publisher: Publisher
    sender: Sender
    pictures: Pictures | None
    games: Mapping[str, ShownGame]
    tables_per_person: int

    @tap("start")
    async def start_usual(self, reply: Reply, game: ShownGame) -> None:
        await self.start(reply, game, None, None)

    async def start(
        self, reply: Reply, game: ShownGame, preset: str | None, cards: int | None
    ) -> None:
        if (await choices.settings_of(self.db, reply.guild)).threads and _parent(
            reply
        ) is reply.interaction.channel:
            await self.start_in_thread(reply, game, cards or 0, preset or "")
            return
        options, name = await self._rules(reply, game, preset, cards)
        if table := await self._open(reply, game, options, name, reply.channel):
            await self.publisher.panel(table, reply.user).open(reply)
        else:
            await self._point(reply, key("thread", game.key, cards or 0, (preset or "").strip()))

    @tap("thread")
    async def start_in_thread(
        self, reply: Reply, game: ShownGame, cards: Small, preset: str
    ) -> None:
        options, name = await self._rules(reply, game, preset or None, cards or None)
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
        if table := await self._open(reply, game, options, name, thread):
            await reply.update(prompts.opened_in_thread(table.setup))

    @tap("game.rematch")
    async def rematch(self, reply: Reply, game_id: str) -> None:
        """The first tap opens the same table again, and the others join it."""
        last = await games.find(self.db, reply.guild, game_id)
        if last is None or last.open or not last.kind.public:
            raise Refused("That game cannot be played again.")
        game = self.games[last.game]
        table = await self._open(
            reply, game, game.options.read(last.options), last.saved_as, reply.channel, last
        )
        if table is None:
            table = self.room.in_channel(reply.channel)
            if table is None or (table.setup.stage, table.setup.game) != (Stage.LOBBY, game.key):
                await self._point(reply, key("thread", game.key, 0, last.saved_as or ""))
                return
            seat = await people.seat_for(self.db, reply.person)
            await self.room.change(table, lambda now: lobby.join(now, seat))
        await self.publisher.panel(table, reply.user).open(reply)

    async def _rules(
        self, reply: Reply, game: ShownGame, preset: str | None, cards: int | None
    ) -> tuple[Options, str | None]:
        options, name = await saved_rules.look_up(self.db, game, reply.guild, preset)
        try:
            return (options, name) if cards is None else (options.but({"cards": cards}), None)
        except BadRules as error:
            raise Refused(f"Those rules cannot be played: {error}.") from None

    async def _open(
        self,
        reply: Reply,
        game: ShownGame,
        options: Options,
        name: str | None,
        channel: int,
        last: Setup | None = None,
    ) -> Table | None:
        """None if the channel already has a table."""
        if self.room.in_channel(channel):
            return None
        settings = await self._check(reply, new_thread=channel != reply.channel)
        seats: Sequence[Seat] = [await people.seat_for(self.db, reply.person)]
        if last:
            seats = [*seats, *(seat.but(team=None) for seat in last.seats if seat.user is None)]
        state = lobby.new(game, options, reply.guild, channel, seats)
        state = state.set_up(saved_as=name, pace=last.pace if last else settings.pace)
        if last:
            state = state.set_up(level=last.level)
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

    async def _check(self, reply: Reply, new_thread: bool) -> Settings:
        seated_at = (table.setup for table in self.room.of_person(reply.user))
        access.check_table_limit(seated_at, reply.user, self.tables_per_person)
        return await allowed.check_channel(self.db, reply, new_thread)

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
