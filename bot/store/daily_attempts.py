"""The daily deal's decks, attempts, ranking and streaks."""

import hmac
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import Insert, delete, select

from bot.model.kinds import Daily
from bot.store.database import Database, upsert
from bot.store.results import WITH_FINISH
from bot.store.schema import attempts, dailies, finishes, names, results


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


async def attempted(db: Database, guild: int, game: str, deal: Daily, person: int) -> bool:
    """True even of someone who has since been forgotten."""
    return bool(await db.rows(select(attempts).filter_by(**_attempt(guild, game, deal, person))))


def attempt(guild: int, game: str, deal: Daily, person: int) -> Insert:
    return attempts.insert().values(_attempt(guild, game, deal, person))


def _attempt(guild: int, game: str, deal: Daily, person: int) -> dict[str, object]:
    stamp = hmac.digest(str(deal.secret).encode(), str(person).encode(), "sha256").hex()
    return {"guild": guild, "game": game, "day": deal.day.isoformat(), "stamp": stamp}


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
