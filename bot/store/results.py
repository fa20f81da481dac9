"""Entering a finished game in the books, and striking one out."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import sheets, tallies
from bot.store.database import Database, upsert
from bot.store.facts import RATED_TRICKS, Finish, Kind, Result
from bot.store.ratings import Form, after_game
from bot.store.schema import finishes, forms, names, results, seasons

WITH_FINISH = results.join(finishes, results.c.game_id == finishes.c.game_id)


async def add(connection: AsyncConnection, finish: Finish) -> None:
    """In the transaction of the game's last move."""
    where = {"guild": finish.guild, "game": finish.game}
    sheet = await sheets.read(connection, finish.game_id)
    cut_short = finish.early and sum(hand.size for hand in sheet) < RATED_TRICKS
    rated = finish.rated and not cut_short
    season = await _season(connection, finish.guild, finish.game)
    latest = await connection.scalar(select(func.max(finishes.c.number)).filter_by(**where))
    entry = where | {"game_id": finish.game_id, "number": (latest or 0) + 1}
    ladder = where | {"season": season, "kind": finish.kind.value}
    facts = {"rated": rated, "void": False, "finished_at": finish.at}
    day = {"day": finish.day and finish.day.isoformat()}
    await connection.execute(finishes.insert(), entry | ladder | facts | day)

    people = [result.person for result in finish.results]
    stored = select(forms).filter_by(**ladder).where(forms.c.person.in_(people))
    current = {row.person: Form.of(row) for row in await connection.execute(stored)}
    advanced = _advance(current, finish.results, rated)
    rows = [entry | r._asdict() | form for r, form in zip(finish.results, advanced, strict=True)]
    await connection.execute(results.insert(), rows)
    await _save_forms(connection, ladder, current)

    known = [(who, name) for who, name in zip(people, finish.names, strict=True) if who > 0]
    if known:
        rows = [{"guild": finish.guild, "person": who, "name": name} for who, name in known]
        await connection.execute(upsert(connection, names, "name"), rows)
    if finish.kind is not Kind.DAILY:
        counts = tallies.count(finish.results, sheet, finish.at, season)
        await tallies.add(connection, where | {"kind": finish.kind.value}, counts, 1)


async def void(db: Database, guild: int, game_id: str) -> bool:
    """Count the game for nothing. False if it is not a counted game of this server's."""

    async def job(connection: AsyncConnection) -> bool:
        counted = select(finishes).filter_by(guild=guild, game_id=game_id, void=False)
        if (finish := (await connection.execute(counted)).first()) is None:
            return False
        await connection.execute(update(finishes).filter_by(game_id=game_id).values(void=True))
        board = {"guild": guild, "game": finish.game, "kind": finish.kind}
        if finish.kind != Kind.DAILY:
            rows = await connection.execute(select(results).filter_by(game_id=game_id))
            sheet = await sheets.read(connection, game_id)
            played = [result_of(row) for row in rows]
            counts = tallies.count(played, sheet, finish.finished_at, finish.season)
            await tallies.add(connection, board, counts, -1)
        await _rerate(connection, board | {"season": finish.season}, finish.number)
        return True

    return await db.write(job)


async def rerate_all(db: Database) -> int:
    """Work out every rating again from the results. Returns how many ladders there are."""
    ladders = await db.rows(select(*finishes.c["guild", "game", "season", "kind"]).distinct())
    for ladder in ladders:
        await db.write(partial(_rerate, ladder=ladder._asdict(), since=0))
    return len(ladders)


async def season_of(db: Database, guild: int, game: str) -> int:
    async with db.connect() as connection:
        return await _season(connection, guild, game)


async def _season(connection: AsyncConnection, guild: int, game: str) -> int:
    query = select(seasons.c.number).filter_by(guild=guild, game=game)
    return await connection.scalar(query) or 1


async def begin_season(db: Database, guild: int, game: str, number: int) -> None:
    """Names the season, so that asking twice begins only one."""

    async def job(connection: AsyncConnection) -> None:
        if number == await _season(connection, guild, game) + 1:
            row = {"guild": guild, "game": game, "number": number}
            await connection.execute(upsert(connection, seasons, "number"), row)

    await db.write(job)


def result_of(row: Any) -> Result:
    return Result._make(getattr(row, field) for field in Result._fields)


def _advance(
    current: dict[int, Form], played: Sequence[Result], rated: bool
) -> list[dict[str, Any]]:
    """Move `current` on by one game, and give each result's columns for it."""
    columns = []
    for result, form in zip(played, after_game(current, played, rated), strict=True):
        change = form.rating - current.get(result.person, Form()).rating
        current[result.person] = form
        columns.append(form._asdict() | {"change": change})
    return columns


async def _save_forms(
    connection: AsyncConnection, ladder: dict[str, Any], current: dict[int, Form]
) -> None:
    if rows := [ladder | {"person": who} | form._asdict() for who, form in current.items()]:
        await connection.execute(upsert(connection, forms, *Form._fields), rows)


async def _rerate(connection: AsyncConnection, ladder: dict[str, Any], since: int) -> None:
    """Replay the ladder from a game's number on. Earlier games cannot have been affected."""
    on_ladder = select(results, finishes.c.rated, finishes.c.void).select_from(WITH_FINISH)
    on_ladder = on_ladder.where(*(finishes.c[name] == value for name, value in ladder.items()))
    later = on_ladder.where(finishes.c.number >= since).order_by(finishes.c.number, results.c.seat)
    rows = (await connection.execute(later)).all()

    current = {}
    for person in {row.person for row in rows}:
        theirs = {"person": person, "guild": ladder["guild"], "game": ladder["game"]}
        earlier = on_ladder.where(~finishes.c.void, results.c.number < since)
        earlier = earlier.where(*(results.c[name] == value for name, value in theirs.items()))
        last = await connection.execute(earlier.order_by(results.c.number.desc()).limit(1))
        if row := last.first():
            current[person] = Form.of(row)
        await connection.execute(delete(forms).filter_by(**ladder, person=person))

    rewrite = update(results).filter_by(game_id=bindparam("of"), seat=bindparam("at"))
    for game_id, group in groupby((row for row in rows if not row.void), lambda row: row.game_id):
        game = list(group)
        advanced = _advance(current, [result_of(row) for row in game], game[0].rated)
        changes = [{"of": game_id, "at": r.seat} | f for r, f in zip(game, advanced, strict=True)]
        await connection.execute(rewrite, changes)
    await _save_forms(connection, ladder, current)
