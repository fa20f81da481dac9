"""What concerns a person at every table: their preferences, their data, and forgetting them."""

import json
import secrets
from contextlib import suppress
from functools import partial
from typing import Any

from bot.store import choices, privacy, records
from bot.store.choices import Preferences
from bot.tables import absence, daily
from bot.tables.position import Position, Refused
from bot.tables.room import Room

MOST_RECORD_BYTES = 5_000_000  # Discord takes files of up to 10 MB


async def prefer(room: Room, user: int, chosen: Preferences) -> None:
    def step(position: Position) -> Position:
        return position.with_seat(position.seat_of(user), autoplay=chosen.autoplay)

    await choices.save_preferences(room.db, user, chosen)
    for table in room.of_person(user):
        with suppress(Refused):  # it has just closed
            await room.change(table, step)


async def data_of(room: Room, user: int) -> bytes:
    games: list[dict[str, Any]] = []
    room_left = MOST_RECORD_BYTES
    for setup in await privacy.games_of(room.db, user):
        if user not in setup.people:
            continue
        game: dict[str, Any] = {
            "id": setup.id,
            "server": setup.guild,
            "game": setup.game,
            "stage": setup.stage,
        }
        game["name"] = next((seat.name for seat in setup.seats if seat.user == user), None)
        if setup.draw and not setup.open and not daily.still_secret(room, setup) and room_left > 0:
            written = (await records.of(room.db, setup)).written()
            game["record"], room_left = json.loads(written), room_left - len(written)
        games.append(game)
    held = {"person": user, **await privacy.held_on(room.db, user), "games": games}
    return json.dumps(held, ensure_ascii=False).encode()


async def forget(room: Room, user: int) -> int:
    """Returns how many unfinished games, in other processes' care, still name the person."""
    alias = -1 - secrets.randbits(62)
    for table in [each for each in room.tables.values() if user in each.setup.people]:
        with suppress(Refused):
            await room.change(table, partial(absence.forget, user=user, alias=alias))
    return await privacy.forget(room.db, user, alias)
