"""Voiding games, and working ratings out again from the results.

Every later game is rated again after a void, and there may be a great many. So a row of
`reratings` says how far the work has got, and it goes on in short writes that outlive a restart.
"""

from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Row, bindparam, case, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, upsert
from bot.store.games import Shards
from bot.store.ratings import Rating
from bot.store.results import (
    WITH_FINISH,
    Ladder,
    advance,
    latest_number,
    result_of,
    tally,
)
from bot.store.schema import finishes, forms, reratings, results

GAMES_AT_ONCE = 20
_REWRITE = update(results).filter_by(game_id=bindparam("of"), seat=bindparam("at"))


class Progress(NamedTuple):
    since: int  # the number of the first game still to be rated again
    version: int  # goes up when what has been read so far may be wrong


class _Batch(NamedTuple):
    until: int
    changes: list[dict[str, Any]]  # to rows of `results`
    latest: dict[int, int]  # each person's last game in it


async def set_void(db: Database, guild: int, game_id: str, void: bool) -> bool:
    """Make a game count for nothing, or count again. False if that changes nothing.

    The boards change at once, and the ratings in `catch_up_all`.
    """

    async def job(connection: AsyncConnection) -> bool:
        query = select(finishes).filter_by(guild=guild, game_id=game_id, void=not void)
        if (finish := (await connection.execute(query)).first()) is None:
            return False
        await connection.execute(update(finishes).filter_by(game_id=game_id).values(void=void))
        rows = await connection.execute(select(results).filter_by(game_id=game_id))
        ladder, played = Ladder.of(finish), [result_of(row) for row in rows]
        await tally(connection, ladder, game_id, played, finish.finished_at, -1 if void else 1)
        await _go_back(connection, ladder, finish.number)
        return True

    return await db.write(job)


async def rerate_all(db: Database) -> int:
    """Returns how many ladders there are."""
    rows = await db.rows(select(*finishes.c[Ladder._fields]).distinct())
    for ladder in map(Ladder.of, rows):
        await db.write(partial(_start_afresh, ladder=ladder))
        await _catch_up(db, ladder)
    return len(rows)


async def catch_up_all(db: Database, shards: Shards) -> None:
    for row in await db.rows(select(reratings).where(shards.hold(reratings.c.guild))):
        await _catch_up(db, Ladder.of(row))


async def progress(db: Database, ladder: Ladder) -> Progress | None:
    """None when the ladder's ratings are up to date."""
    rows = await db.rows(select(*reratings.c[Progress._fields]).where(ladder.holds(reratings)))
    return Progress._make(rows[0]) if rows else None


async def _catch_up(db: Database, ladder: Ladder) -> None:
    """Games that finish meanwhile are rated again too, when it gets to them."""
    current: dict[int, Rating] = {}
    expected = None
    while reached := await progress(db, ladder):
        if reached != expected:
            current.clear()
        async with db.connect() as connection:
            batch = await _rate(connection, ladder, reached.since, current)
        await db.write(
            partial(_store, ladder=ladder, reached=reached, batch=batch, current=current)
        )
        expected = reached._replace(since=batch.until)


async def _start_afresh(connection: AsyncConnection, ladder: Ladder) -> None:
    people = select(results.c.person, func.max(results.c.number)).select_from(WITH_FINISH)
    people = people.where(ladder.holds(finishes)).group_by(results.c.person)
    new = ladder._asdict() | Rating()._asdict()
    rows = [new | {"person": who, "latest": n} for who, n in await connection.execute(people)]
    await connection.execute(delete(forms).where(ladder.holds(forms)))
    await connection.execute(forms.insert(), rows)
    await _go_back(connection, ladder, 0)


async def _go_back(connection: AsyncConnection, ladder: Ladder, number: int) -> None:
    row = ladder._asdict() | Progress(number, 0)._asdict()
    await connection.execute(upsert(connection, reratings), row)
    since = case((reratings.c.since > number, number), else_=reratings.c.since)
    its = update(reratings).where(ladder.holds(reratings))
    await connection.execute(its.values(since=since, version=reratings.c.version + 1))


async def _rate(
    connection: AsyncConnection, ladder: Ladder, since: int, current: dict[int, Rating]
) -> _Batch:
    until = min(since + GAMES_AT_ONCE, await latest_number(connection, ladder) + 1)
    query = select(results, finishes.c.rated, finishes.c.void).select_from(WITH_FINISH)
    query = query.where(ladder.holds(finishes), finishes.c.number.between(since, until - 1))
    rows = (await connection.execute(query.order_by(finishes.c.number, results.c.seat))).all()
    for person in {row.person for row in rows} - current.keys():
        current[person] = await _rating_before(connection, ladder, person, since)
    changes = []
    for _, group in groupby(rows, lambda row: row.number):
        game = list(group)
        after = advance(current, [result_of(row) for row in game], game[0].rated, game[0].void)
        changes += [
            {"of": row.game_id, "at": row.seat} | columns
            for row, columns in zip(game, after, strict=True)
            if _differs(row, columns)
        ]
    return _Batch(until, changes, {row.person: row.number for row in rows})


def _differs(row: Row[*tuple[Any, ...]], columns: dict[str, Any]) -> bool:
    return any(getattr(row, name) != value for name, value in columns.items())


async def _rating_before(
    connection: AsyncConnection, ladder: Ladder, person: int, number: int
) -> Rating:
    theirs = select(results).filter_by(person=person, guild=ladder.guild, game=ladder.game)
    earlier = theirs.select_from(WITH_FINISH).where(results.c.number < number)
    earlier = earlier.where(finishes.c.season == ladder.season, finishes.c.kind == ladder.kind)
    row = (await connection.execute(earlier.order_by(results.c.number.desc()).limit(1))).first()
    return Rating.of(row) if row else Rating()


async def _store(
    connection: AsyncConnection,
    ladder: Ladder,
    reached: Progress,
    batch: _Batch,
    current: dict[int, Rating],
) -> None:
    ours = update(reratings).where(ladder.holds(reratings)).filter_by(**reached._asdict())
    if not (await connection.execute(ours.values(since=batch.until))).rowcount:
        return  # another void has come since the batch was read
    if batch.changes:
        await connection.execute(_REWRITE, batch.changes)
    if batch.latest:  # but not for those who have a later game, which has yet to be reached
        theirs = update(forms).filter_by(person=bindparam("of"), latest=bindparam("after"))
        rows = [{"of": who, "after": n} | current[who]._asdict() for who, n in batch.latest.items()]
        await connection.execute(theirs.where(ladder.holds(forms)), rows)
    if batch.until > await latest_number(connection, ladder):
        await connection.execute(delete(reratings).where(ladder.holds(reratings)))
