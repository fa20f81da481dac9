"""Storing a finished game's result, with all that follows from it."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, and_, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.results import Category, Finish, Result
from bot.store import names, seasons, sheets, tallies
from bot.store.database import upsert
from bot.store.ratings import Rating, after_game
from bot.store.schema import finishes, forms, results

WITH_FINISH = results.join(finishes, results.c.game_id == finishes.c.game_id)


class Ladder(NamedTuple):
    """The games through which a person's rating runs. The fields are named as the columns are."""

    guild: int
    game: str
    season: int
    kind: str  # a `Category`

    @classmethod
    def of(cls, row: Any) -> "Ladder":
        return cls._make(getattr(row, field) for field in cls._fields)

    def holds(self, table: Table) -> ColumnElement[bool]:
        return and_(*(table.c[name] == value for name, value in self._asdict().items()))


async def add(connection: AsyncConnection, finish: Finish) -> None:
    """In the transaction of the game's last move."""
    played, rated = finish.standings.results, finish.category is Category.RATED
    season = await seasons.read(connection, finish.guild, finish.game, finish.at)
    ladder = Ladder(finish.guild, finish.game, season, finish.category.value)
    number = await latest_number(connection, ladder) + 1
    entry = {
        "guild": finish.guild,
        "game": finish.game,
        "game_id": finish.game_id,
        "number": number,
    }
    facts = {
        "rated": rated,
        "void": False,
        "shared": False,
        "finished_at": finish.at,
        "day": finish.day and finish.day.isoformat(),
        "places": json.dumps(finish.standings.places),
    }
    await connection.execute(finishes.insert(), entry | ladder._asdict() | facts)

    theirs = forms.c.person.in_([result.person for result in played])
    stored = await connection.execute(select(forms).where(ladder.holds(forms), theirs))
    current = {row.person: Rating.of(row) for row in stored}
    advanced = advance(current, played, rated)
    rows = [
        entry | result._asdict() | rating for result, rating in zip(played, advanced, strict=True)
    ]
    await connection.execute(results.insert(), rows)
    latest = ladder._asdict() | {"latest": number}
    rows = [latest | {"person": person} | rating._asdict() for person, rating in current.items()]
    await connection.execute(upsert(connection, forms, *Rating._fields, "latest"), rows)
    await names.add(connection, finish.guild, finish.names)
    await tally(connection, ladder, finish.game_id, played, finish.at, 1)


async def tally(
    connection: AsyncConnection,
    ladder: Ladder,
    game_id: str,
    played: Sequence[Result],
    at: int,
    sign: int,
) -> None:
    """Add a game to the running totals, or with a `sign` of -1 take it away again."""
    if ladder.kind != Category.DAILY:
        counts = tallies.count(played, await sheets.read(connection, game_id), at, ladder.season)
        board = {"guild": ladder.guild, "game": ladder.game, "kind": ladder.kind}
        await tallies.add(connection, board, counts, sign)


async def latest_number(connection: AsyncConnection, ladder: Ladder) -> int:
    """Of the server's games of this game, on whichever ladder."""
    query = select(func.max(finishes.c.number)).filter_by(guild=ladder.guild, game=ladder.game)
    return await connection.scalar(query) or 0


def result_of(row: Any) -> Result:
    return Result._make(getattr(row, field) for field in Result._fields)


def advance(
    current: dict[int, Rating], played: Sequence[Result], rated: bool, void: bool = False
) -> list[dict[str, Any]]:
    """Move `current` on by one game, and give each result's columns for it."""
    before = [current.get(result.person, Rating()) for result in played]
    after = before if void else after_game(current, played, rated)
    current.update(zip((result.person for result in played), after, strict=True))
    return [
        new._asdict() | {"change": new.points - old.points}
        for old, new in zip(before, after, strict=True)
    ]
