"""The daily deal's decks, attempts, ranking and streaks."""

import hmac
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, upsert
from bot.store.results import WITH_FINISH
from bot.store.schema import attempts, dailies, finishes, names, results
from bot.store.setup import Daily, Setup


class Ranked(NamedTuple):
    place: int
    person: int
    name: str
    score: int
    game_id: str


async def of_the_day(db: Database, guild: int, game: str, fresh: Daily) -> Daily:
    """The day's deal. Whoever asks first makes it theirs, with `fresh`."""
    key = {"guild": guild, "game": game, "day": fresh.day.isoformat()}
    await db.execute(upsert(db.engine, dailies).values(**key, deal=fresh.model_dump_json()))
    return Daily.model_validate_json(await db.value(select(dailies.c.deal).filter_by(**key)))


async def attempt(connection: AsyncConnection, setup: Setup, person: int) -> None:
    """Raises `Conflict` on a second try, even by someone who has since been forgotten."""
    assert setup.daily is not None
    stamp = hmac.digest(str(setup.daily.secret).encode(), str(person).encode(), "sha256").hex()
    row = {"guild": setup.guild, "game": setup.game, "day": setup.daily.day.isoformat()}
    await connection.execute(attempts.insert(), row | {"stamp": stamp})


async def clear_before(db: Database, today: date) -> None:
    tables = (attempts, dailies)
    await db.execute(*(delete(table).where(table.c.day < today.isoformat()) for table in tables))


async def ranking(db: Database, guild: int, game: str, day: date) -> list[Ranked]:
    named = (names.c.guild == results.c.guild) & (names.c.person == results.c.person)
    rows = await db.rows(
        select(results.c.person, names.c.name, results.c.score, results.c.game_id)
        .select_from(WITH_FINISH.join(names, named))
        .where(finishes.c.guild == guild, finishes.c.game == game, ~finishes.c.void)
        .where(finishes.c.day == day.isoformat())
        .order_by(results.c.score.desc(), results.c.number)
    )
    places: dict[int, int] = {}  # by score, so that a tie is shared
    return [Ranked(places.setdefault(row.score, at), *row) for at, row in enumerate(rows, 1)]


async def streak(db: Database, guild: int, game: str, person: int, day: date) -> int:
    """How many days running, up to this one, the person has finished the deal."""
    rows = await db.rows(
        select(finishes.c.day)
        .select_from(WITH_FINISH)
        .where(results.c.person == person, results.c.guild == guild, results.c.game == game)
        .where(finishes.c.day.is_not(None), ~finishes.c.void)
    )
    days, count = {row.day for row in rows}, 0
    while (day - timedelta(count)).isoformat() in days:
        count += 1
    return count
