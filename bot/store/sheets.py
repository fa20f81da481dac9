"""Finished hands, kept as facts: the score sheet."""

import json
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.games.rules import Line, Outcome
from bot.store.database import Database, upsert
from bot.store.schema import hands


class Hand(NamedTuple):
    lines: tuple[Line, ...]  # by seat
    totals: tuple[int, ...]
    stood_in_for: tuple[int, ...] = ()  # seats; the hand is left out of their owners' figures

    @property
    def size(self) -> int:
        return sum(line.tricks for line in self.lines)


async def add(
    connection: AsyncConnection, game_id: str, outcome: Outcome, stood_in_for: tuple[int, ...]
) -> None:
    lines = json.dumps(
        [outcome.lines, outcome.standing.scores, *stood_in_for], separators=(",", ":")
    )
    row = {"game_id": game_id, "number": outcome.standing.hands, "lines": lines}
    # A hand that is dealt again, because its log was damaged, replaces the first.
    await connection.execute(upsert(connection, hands, "lines"), row)


async def of(db: Database, game_id: str) -> list[Hand]:
    async with db.connect() as connection:
        return await read(connection, game_id)


async def read(connection: AsyncConnection, game_id: str) -> list[Hand]:
    query = select(hands.c.lines).filter_by(game_id=game_id).order_by(hands.c.number)
    stored = map(json.loads, await connection.scalars(query))
    return [
        Hand(tuple(map(Line._make, lines)), tuple(totals), tuple(seats))
        for lines, totals, *seats in stored
    ]
