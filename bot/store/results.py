"""Storing a finished game's results."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.results import RATED_TRICKS, Category, Finish, Result
from bot.store import seasons, sheets, tallies
from bot.store.database import upsert
from bot.store.ratings import Form, after_game
from bot.store.schema import finishes, forms, names, results

WITH_FINISH = results.join(finishes, results.c.game_id == finishes.c.game_id)


async def add(connection: AsyncConnection, finish: Finish) -> None:
    """In the transaction of the game's last move."""
    where = {"guild": finish.guild, "game": finish.game}
    sheet = await sheets.read(connection, finish.game_id)
    cut_short = finish.early and sum(hand.size for hand in sheet) < RATED_TRICKS
    rated = finish.rated and not cut_short
    season = await seasons.read(connection, finish.guild, finish.game)
    latest = await connection.scalar(select(func.max(finishes.c.number)).filter_by(**where))
    entry = where | {"game_id": finish.game_id, "number": (latest or 0) + 1}
    ladder = where | {"season": season, "kind": finish.kind.value}
    facts = {"rated": rated, "void": False, "finished_at": finish.at}
    day = {"day": finish.day and finish.day.isoformat()}
    await connection.execute(finishes.insert(), entry | ladder | facts | day)

    people = [result.person for result in finish.results]
    stored = select(forms).filter_by(**ladder).where(forms.c.person.in_(people))
    current = {row.person: Form.of(row) for row in await connection.execute(stored)}
    advanced = advance(current, finish.results, rated)
    rows = [entry | r._asdict() | form for r, form in zip(finish.results, advanced, strict=True)]
    await connection.execute(results.insert(), rows)
    await save_forms(connection, ladder, current)

    known = [(who, name) for who, name in zip(people, finish.names, strict=True) if who > 0]
    if known:
        rows = [{"guild": finish.guild, "person": who, "name": name} for who, name in known]
        await connection.execute(upsert(connection, names, "name"), rows)
    if finish.kind is not Category.DAILY:
        counts = tallies.count(finish.results, sheet, finish.at, season)
        await tallies.add(connection, where | {"kind": finish.kind.value}, counts, 1)


def result_of(row: Any) -> Result:
    return Result._make(getattr(row, field) for field in Result._fields)


def advance(
    current: dict[int, Form], played: Sequence[Result], rated: bool
) -> list[dict[str, Any]]:
    """Move `current` on by one game, and give each result's columns for it."""
    columns = []
    for result, form in zip(played, after_game(current, played, rated), strict=True):
        change = form.rating - current.get(result.person, Form()).rating
        current[result.person] = form
        columns.append(form._asdict() | {"change": change})
    return columns


async def save_forms(
    connection: AsyncConnection, ladder: dict[str, Any], current: dict[int, Form]
) -> None:
    if rows := [ladder | {"person": who} | form._asdict() for who, form in current.items()]:
        await connection.execute(upsert(connection, forms, *Form._fields), rows)
