"""One game's score sheet, record and review, and who may have them."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

from discord.ext import commands

from bot.catalog import RULES
from bot.discord import allowed
from bot.discord.reply import Reply
from bot.games.records import BadRecord, replay
from bot.model.setup import Setup
from bot.store import games, records
from bot.store.database import Database
from bot.tables import access
from bot.tables.room import Room
from bot.tables.state import Refused
from bot.ui import reports
from bot.ui.drawing import Pictures
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, key
from bot.ui.screens import review
from bot.ui.sight import name_of
from cogs.router import Id, Small, tap

REVIEWS_AT_ONCE = 4


@dataclass(eq=False)
class PastGames(commands.Cog):
    room: Room
    db: Database
    pictures: Pictures | None
    games: Mapping[str, ShownGame]

    _reviewing: set[int] = field(default_factory=set)
    # One review at a time leaves the processor to the tables.
    _coach: asyncio.Lock = field(default_factory=asyncio.Lock)

    @tap("history.open")
    async def open(self, reply: Reply, game: ShownGame, person: Id, page: Small) -> None:
        # Redrawing the history clears its menu, so that the same game can be chosen again.
        await reply.update(await reports.history(self.db, game, reply.guild, person, page))
        await self.sheet(reply, reply.choice)

    @tap("game.sheet")
    async def sheet(self, reply: Reply, game_id: str) -> None:
        setup = await self._find(reply, game_id)
        pictures = await allowed.pictures(self.db, self.pictures, reply)
        screen = await reports.score_sheet(self.db, pictures, self.games[setup.game], setup)
        buttons = []
        if not setup.open and access.seat_played(setup, reply.user) is not None:
            buttons.append(Button("Review my play", key("game.review", game_id)))
        if access.cards_may_be_shown(setup, self.room.now()):
            buttons.append(Button("Download the record", key("game.record", game_id)))
        await reply.show(screen._replace(rows=(tuple(buttons),) if buttons else ()))

    @tap("game.record")
    async def record(self, reply: Reply, game_id: str) -> None:
        setup = await self._find(reply, game_id)
        access.check_record(setup, self.room.now())
        await reply.show(reports.record_file(setup, await records.of(self.db, setup)))

    @tap("game.review")
    async def review(self, reply: Reply, game_id: str) -> None:
        setup = await self._find(reply, game_id)
        seat = access.seat_to_review(setup, reply.user)
        if reply.user in self._reviewing or len(self._reviewing) >= REVIEWS_AT_ONCE:
            raise Refused("The coach is busy. Please try again in a few seconds.")
        game = self.games[setup.game]
        self._reviewing.add(reply.user)
        try:
            await reply.acknowledge(thinking=True)
            record = await records.of(self.db, setup)
            async with self._coach:
                verdict = await asyncio.to_thread(
                    lambda: game.computer.review(replay(record, RULES).steps, seat)
                )
        except BadRecord:
            raise Refused(
                "Part of that game's record is damaged, so it cannot be reviewed."
            ) from None
        finally:
            self._reviewing.discard(reply.user)
        await reply.show(review.review(game, verdict, [name_of(each) for each in setup.seats]))

    async def _find(self, reply: Reply, game_id: str) -> Setup:
        setup = await games.find(self.db, reply.guild, game_id)
        if setup is None or setup.draw is None:
            raise Refused("This server has no such game.")
        reply.game_id = setup.id
        access.check_scores(setup, reply.user, self.room.now())
        return setup
