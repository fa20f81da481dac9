"""Writes a small database with a row in every table, for later versions to open."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from bot.catalog import GAMES
from bot.model.setup import Posted, Seat
from bot.store import choices, records, seasons
from bot.tables import absence, daily_deal, lobby
from tests.store.playing import GUILD, store_at

FOLDER = Path(__file__).with_name("fixtures")


async def fill(file):
    async with store_at(file) as store:
        room, ohhell, ann = store.room, GAMES["ohhell"], Seat(name="Player 1", user=1)
        await store.game("ohhell", [1, 2, 3], preset="quick")
        await store.game("fortyfive", [1, 2, 3, 4], target=60)
        await seasons.save(store.db, GUILD, "fortyfive", seasons.Season(2), 1, 7, store.now)
        await store.play(await daily_deal.attempt(room, ohhell, GUILD, ann))
        await store.play(await store.deal("ohhell", [1, 2], 2, cards=3), 23)
        table = await store.play(await store.deal("fortyfive", [1, 2, 3], preset="merrimack"), 37)
        await room.change(table, lambda now: absence.leave(now, 3))
        await room.open(lobby.new(ohhell, ohhell.options.read({}), GUILD, 7, [ann]), Posted())
        await choices.save_preferences(store.db, 1, choices.Preferences(alerts="dm", autoplay=True))
        await choices.save_settings(store.db, GUILD, choices.Settings(pace="slow", channels=(7,)))
        await choices.save_house_rules(
            store.db, GUILD, "ohhell", choices.SavedRules("Ours", {"hook": False}, True)
        )
        return "".join([f"{record.written()}\n" async for _, record in records.every(store.db)])


if __name__ == "__main__":
    file = FOLDER / f"{sys.argv[1]}.db"
    if file.exists():
        sys.exit(f"{file} is already there.")
    file.with_suffix(".jsonl").write_text(asyncio.run(fill(file)))
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("PRAGMA journal_mode=DELETE; PRAGMA page_size=1024; VACUUM")
