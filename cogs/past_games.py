"""One game's score sheet, record and review, and who may have them."""

import asyncio

from bot.catalog import RULES
from bot.games.records import BadRecord, replay
from bot.store import games, records
from bot.store.setup import Setup
from bot.tables import daily
from bot.tables.position import Refused
from bot.ui import reports
from bot.ui.presenter import ShownGame
from bot.ui.reply import Reply
from bot.ui.screen import Button, key
from bot.ui.screens import review
from bot.ui.sight import name_of
from cogs.desk import Desk, Id, Service, Small, tap

REVIEWS_AT_ONCE = 4


class PastGames(Service):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._reviewing: set[int] = set()
        self._coach = asyncio.Lock()  # one review at a time leaves the processor to the tables

    @tap("history.open")
    async def open(self, reply: Reply, game: ShownGame, person: Id, page: Small) -> None:
        # Redrawing the history clears its menu, so that the same game can be chosen again.
        await reply.update(await reports.history(self.db, game, reply.guild, person, page))
        await self.sheet(reply, reply.choice)

    @tap("game.sheet")
    async def sheet(self, reply: Reply, game_id: str) -> None:
        setup = await self._find(reply, game_id)
        studio = await self.club.studio_for(reply)
        screen = await reports.score_sheet(self.db, studio, self.club.games[setup.game], setup)
        buttons = []
        if not setup.open and _seat_of(setup, reply.user) is not None:
            buttons.append(Button("Review my play", key("game.review", game_id)))
        if not setup.open and not daily.still_secret(self.room, setup):
            buttons.append(Button("Download the record", key("game.record", game_id)))
        await reply.show(screen._replace(rows=(tuple(buttons),) if buttons else ()))

    @tap("game.record")
    async def record(self, reply: Reply, game_id: str) -> None:
        setup = await self._finished(reply, game_id)
        if daily.still_secret(self.room, setup):
            raise Refused(
                "The daily deal's record is kept back until the day ends, at midnight UTC."
            )
        await reply.show(reports.record_file(setup, await records.of(self.db, setup)))

    @tap("game.review")
    async def review(self, reply: Reply, game_id: str) -> None:
        setup = await self._finished(reply, game_id)
        if (seat := _seat_of(setup, reply.user)) is None:
            raise Refused("You did not play in that game, so there is nothing of yours to review.")
        if reply.user in self._reviewing or len(self._reviewing) >= REVIEWS_AT_ONCE:
            raise Refused("The coach is busy. Please try again in a few seconds.")
        game = self.club.games[setup.game]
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
        if daily.still_secret(self.room, setup) and _seat_of(setup, reply.user) is None:
            raise Refused("Until the day ends, only its own player may look at a daily deal.")
        return setup

    async def _finished(self, reply: Reply, game_id: str) -> Setup:
        setup = await self._find(reply, game_id)
        if setup.open:
            raise Refused("That game is not over yet.")
        return setup


def _seat_of(setup: Setup, user: int) -> int | None:
    return dict(setup.past_seats).get(user, setup.seat_of(user))
