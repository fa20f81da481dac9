"""What concerns a person at every table: their preferences, their data, and forgetting them."""

import json
import secrets
from contextlib import suppress
from functools import partial
from typing import Any

from bot.games.tricks import changed
from bot.model.choices import Preferences
from bot.model.setup import Person, Seat
from bot.store import choices, privacy, records
from bot.store.database import Database
from bot.tables import absence, access
from bot.tables.room import Room
from bot.tables.state import Refused, TableState

MOST_RECORD_BYTES = 5_000_000  # Discord takes files of up to 10 MB


async def seat_for(db: Database, person: Person) -> Seat:
    return (await choices.preferences_of(db, person.id)).seat(person)


async def prefer(room: Room, user: int, chosen: Preferences) -> None:
    def step(state: TableState) -> TableState:
        place, seats = state.seat_of(user), state.setup.seats
        seat = seats[place].preferring(chosen.seat(Person(user, "")))
        return state.set_up(seats=changed(seats, place, seat))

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
        if setup.draw and access.cards_may_be_shown(setup, room.now()) and room_left > 0:
            written = (await records.of(room.db, setup)).written()
            game["record"], room_left = json.loads(written), room_left - len(written)
        games.append(game)
    held = {"person": user, **await privacy.held_on(room.db, user), "games": games}
    return json.dumps(held, ensure_ascii=False).encode()


async def forget(room: Room, user: int) -> int:
    """Returns how many unfinished games, in other processes' care, still name the person."""
    alias = -1 - secrets.randbits(62)
    await privacy.move_ratings(room.db, user, alias)  # first, as their going may end a rated game
    for table in [each for each in room.tables.values() if user in each.setup.people]:
        with suppress(Refused):
            await room.change(table, partial(absence.forget, user=user, alias=alias))
    return await privacy.forget(room.db, user, alias)
