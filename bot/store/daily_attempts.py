"""The daily deal's decks, attempts, and rankings."""

import hmac
from datetime import date
from typing import NamedTuple

from sqlalchemy import Insert, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.kinds import Daily
from bot.store.database import Database, upsert
from bot.store.results import WITH_FINISH
from bot.store.schema import attempts, dailies, expert_scores, finishes, names, results


class Ranked(NamedTuple):
    place: int
    person: int
    name: str
    score: int
    game_id: str
    shared: bool


async def of_the_day(db: Database, guild: int, game: str, fresh: Daily) -> Daily:
    """The day's deal. Whoever asks first makes it theirs, with `fresh`."""
    key = {"guild": guild, "game": game, "day": fresh.day.isoformat()}
    await db.execute(upsert(db.engine, dailies).values(**key, deal=fresh.model_dump_json()))
    return Daily.model_validate_json(await db.value(select(dailies.c.deal).filter_by(**key)))


async def attempted(db: Database, guild: int, game: str, day: date, person: int) -> bool:
    """True even of someone who has since been forgotten."""
    query = select(dailies.c.deal).filter_by(guild=guild, game=game, day=day.isoformat())
    if (stored := await db.value(query)) is None:
        return False
    theirs = _attempt(guild, game, Daily.model_validate_json(stored), person)
    return bool(await db.rows(select(attempts).filter_by(**theirs)))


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
        select(
            results.c.person, names.c.name, results.c.score, results.c.game_id, finishes.c.shared
        )
        .select_from(WITH_FINISH.join(names, named))
        .where(finishes.c.guild == guild, finishes.c.game == game, ~finishes.c.void)
        .where(finishes.c.day == day.isoformat())
        .order_by(results.c.score.desc(), results.c.number)
    )
    places: dict[int, int] = {}  # by score, so that a tie is shared
    return [Ranked(places.setdefault(row.score, at), *row) for at, row in enumerate(rows, 1)]


async def days_played(
    db: Database, guild: int, game: str, person: int, void: bool = False
) -> set[date]:
    rows = await db.rows(
        select(finishes.c.day)
        .select_from(WITH_FINISH)
        .where(results.c.person == person, results.c.guild == guild, results.c.game == game)
        .where(finishes.c.day.is_not(None), finishes.c.void == void)
    )
    return {date.fromisoformat(row.day) for row in rows}


async def days_anyone_played(db: Database, guild: int, game: str) -> set[date]:
    query = select(finishes.c.day).distinct().filter_by(guild=guild, game=game, void=False)
    rows = await db.rows(query.where(finishes.c.day.is_not(None)))
    return {date.fromisoformat(row.day) for row in rows}


async def set_shared(db: Database, game_id: str, shared: bool) -> bool:
    """False if it was so already, so that two taps post once."""

    async def job(connection: AsyncConnection) -> bool:
        change = update(finishes).filter_by(game_id=game_id, shared=not shared)
        return bool((await connection.execute(change.values(shared=shared))).rowcount)

    return await db.write(job)


async def expert_score(db: Database, guild: int, game: str, day: date) -> int | None:
    query = select(expert_scores.c.score).filter_by(guild=guild, game=game, day=day.isoformat())
    score: int | None = await db.value(query)
    return score


async def save_expert_score(db: Database, guild: int, game: str, day: date, score: int) -> None:
    row = {"guild": guild, "game": game, "day": day.isoformat(), "score": score}
    await db.execute(upsert(db.engine, expert_scores).values(row))
