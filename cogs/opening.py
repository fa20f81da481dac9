"""Opening a table: in the channel, in a new thread, or as a rematch."""

from collections.abc import Sequence

import discord

from bot.games.options import BadRules, Options
from bot.store import choices, games
from bot.store.errors import Conflict
from bot.store.setup import Posted, Seat, Setup, Stage
from bot.tables import house, lobby
from bot.tables.position import Refused
from bot.tables.table import Table
from bot.ui.presenter import ShownGame
from bot.ui.publishing.budget import Priority
from bot.ui.reply import Reply
from bot.ui.screen import key
from bot.ui.screens import prompts
from bot.ui.sight import game_of
from cogs.desk import Service, Small, tap


class Opening(Service):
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
            await self.club.publisher.panel(table, reply.user).open(reply)
        else:
            await self._point(reply, key("thread", game.key, cards or 0, (preset or "").strip()))

    @tap("thread")
    async def start_in_thread(
        self, reply: Reply, game: ShownGame, cards: Small, preset: str
    ) -> None:
        options, name = await self._rules(reply, game, preset or None, cards or None)
        await self._check(reply, new_thread=True)
        if (parent := _parent(reply)) is None:
            raise Refused("A thread cannot be opened here. Start the game in another channel.")
        await self.club.press.courier.budget.take(Priority.NEWS)
        try:
            thread = await parent.create_thread(
                name=f"{game.title} with {reply.interaction.user.display_name}",
                type=discord.ChannelType.news_thread
                if parent.is_news()
                else discord.ChannelType.public_thread,
                auto_archive_duration=10080,  # a week, the longest
            )
        except (discord.HTTPException, discord.RateLimited, TimeoutError):
            raise Refused("Discord would not open a thread here. Try another channel.") from None
        if table := await self._open(reply, game, options, name, thread.id):
            await reply.update(prompts.opened_in_thread(table.setup))

    @tap("game.rematch")
    async def rematch(self, reply: Reply, game_id: str) -> None:
        """The first tap opens the same table again, and the others join it."""
        last = await games.find(self.db, reply.guild, game_id)
        if last is None or last.open or last.daily:
            raise Refused("That game cannot be played again.")
        game = self.club.games[last.game]
        table = await self._open(
            reply, game, game.options.read(last.options), last.house, reply.channel, last
        )
        if table is None:
            table = self.room.in_channel(reply.channel)
            if table is None or (table.setup.stage, table.setup.game) != (Stage.LOBBY, game.key):
                await self._point(reply, key("thread", game.key, 0, last.house or ""))
                return
            seat = await self.club.seat_for(reply)
            await self.room.change(table, lambda now: lobby.join(now, seat))
        await self.club.publisher.panel(table, reply.user).open(reply)

    async def _rules(
        self, reply: Reply, game: ShownGame, preset: str | None, cards: int | None
    ) -> tuple[Options, str | None]:
        options, name = await house.look_up(self.db, game, reply.guild, preset)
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
        seats: Sequence[Seat] = [await self.club.seat_for(reply)]
        if last:
            seats = [*seats, *(seat.but(team=None) for seat in last.seats if seat.user is None)]
        position = lobby.new(game, options, reply.guild, channel, seats)
        position = position.set_up(house=name, pace=last.pace if last else settings.pace)
        if last:
            position = position.set_up(level=last.level)
        pictures = await self.club.studio_for(reply) is not None
        try:
            return self.desk.visit(reply, await self.room.open(position, Posted(pictures=pictures)))
        except Conflict:
            return None

    async def _check(self, reply: Reply, new_thread: bool) -> choices.Settings:
        started = [
            t
            for t in self.room.of_person(reply.user)
            if t.setup.starter == reply.user and not t.setup.daily
        ]
        if len(started) >= (most := self.club.tables_per_person):
            raise Refused(
                f"You have {most} tables open, which is the limit. Finish or end one first."
            )
        return await self.club.check_channel(reply, new_thread)

    async def _point(self, reply: Reply, thread_id: str) -> None:
        table = self.room.in_channel(reply.channel)
        if table is None:
            raise Refused("This channel's table is just opening or closing. Please try again.")
        title, offer = game_of(table.position).title, thread_id if _parent(reply) else None
        await reply.show(prompts.taken(title, table.setup, table.posted.message, offer))


def _parent(reply: Reply) -> discord.TextChannel | None:
    """The channel in which a thread would be opened."""
    channel = reply.interaction.channel
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    return parent if isinstance(parent, discord.TextChannel) else None
