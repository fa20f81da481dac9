"""Games already under way, stored before the bot starts: far quicker than playing up to them."""

import asyncio
import random
import time

from bot.catalog import GAMES
from bot.store.database import Database
from bot.store.migrate import migrate
from bot.store.setup import Pace, Posted, Seat
from bot.tables import lobby, play
from bot.tables.room import Room

BATCH = 500
MOVES = 40  # that four people choose in a hand of ten cards; the last trick plays itself


async def seed(database, parties, pace=Pace.LIVE, pictures=False):
    """Each party has classic Oh Hell, at a random point of its first and largest hand."""
    db = Database(database)
    try:
        await migrate(db)
        room = Room(db, GAMES, time.time)
        for first in range(0, len(parties), BATCH):
            batch = parties[first : first + BATCH]
            await asyncio.gather(*(_store(room, party, pace, pictures) for party in batch))
    finally:
        await db.aclose()


async def _store(room, party, pace, pictures):
    game, channel = GAMES["ohhell"], party.channel
    seats = [Seat(name=who["username"], user=int(who["id"])) for who in party.people]
    opened = lobby.new(game, game.options.read({}), channel.guild, channel.id, seats)
    opened = opened.set_up(pace=pace)
    position = play.begin(opened)
    for _ in range(random.randrange(MOVES)):
        seat = position.waiting[0]
        position = play.move(position, seat, random.choice(position.dealt.legal(seat)))

    def post():
        return party.standin.messages.post(channel, {}, {}).id

    # At the slow pace, whoever is to move has already been alerted.
    alerts = {position.waiting[0]: (channel.id, post())} if pace is Pace.SLOW else {}
    table = await room.open(opened, Posted(message=post(), alerts=alerts, pictures=pictures))
    await room.change(table, lambda _: position)
    party.game = table.id
