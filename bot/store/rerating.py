"""Working ratings out again from the results: to void a game, or to rebuild them all."""

import asyncio
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.results import Category
from bot.store import sheets, tallies
from bot.store.database import Database
from bot.store.ratings import Form
from bot.store.results import WITH_FINISH, advance, result_of, save_forms
from bot.store.schema import finishes, forms, results

Ladder = dict[str, Any]  # guild, game, season and kind
_REWRITE = update(results).filter_by(game_id=bindparam("of"), seat=bindparam("at"))


class Replay(NamedTuple):
    """New ratings for the games numbered from `since` up to `until`."""

    since: int
    until: int
    changes: list[dict[str, Any]]


async def void(db: Database, guild: int, game_id: str) -> bool:
    """Count the game for nothing. False if it is not a counted game of this server's.

    Every later game is rated again, which can take seconds, so that is worked out before the
    writer is asked. Void a server's games one at a time.
    """
    counted = select(finishes).filter_by(guild=guild, game_id=game_id, void=False)
    async with db.connect() as connection:
        if (finish := (await connection.execute(counted)).first()) is None:
            return False
        board = {"guild": guild, "game": finish.game, "kind": finish.kind}
        ladder = board | {"season": finish.season}
        replay = await _replay(connection, ladder, finish.number, without=game_id)

    async def job(connection: AsyncConnection) -> None:
        await connection.execute(update(finishes).filter_by(game_id=game_id).values(void=True))
        if finish.kind != Category.DAILY:
            rows = await connection.execute(select(results).filter_by(game_id=game_id))
            played, sheet = [result_of(row) for row in rows], await sheets.read(connection, game_id)
            counts = tallies.count(played, sheet, finish.finished_at, finish.season)
            await tallies.add(connection, board, counts, -1)
        await _enter(connection, ladder, replay)

    await db.write(job)
    return True


async def rerate_all(db: Database) -> int:
    """Returns how many ladders there are."""
    ladders = await db.rows(select(*finishes.c["guild", "game", "season", "kind"]).distinct())
    for ladder in ladders:
        await db.write(partial(_enter, ladder=ladder._asdict(), replay=Replay(0, 0, [])))
    return len(ladders)


async def _enter(connection: AsyncConnection, ladder: Ladder, replay: Replay) -> None:
    """Store the replay, and carry it on through any games that have finished since."""
    if replay.changes:
        await connection.execute(_REWRITE, replay.changes)
    rest = await _replay(connection, ladder, replay.until)
    if rest.changes:
        await connection.execute(_REWRITE, rest.changes)
    people = _from(ladder, replay.since).with_only_columns(results.c.person).distinct()
    latest = await _forms(connection, ladder, (await connection.scalars(people)).all(), rest.until)
    await connection.execute(delete(forms).filter_by(**ladder).where(forms.c.person.in_(people)))
    await save_forms(connection, ladder, latest)


async def _replay(
    connection: AsyncConnection, ladder: Ladder, since: int, without: str | None = None
) -> Replay:
    query = _from(ladder, since).order_by(finishes.c.number, results.c.seat)
    rows = (await connection.execute(query)).all()
    current = await _forms(connection, ladder, list({row.person for row in rows}), since)

    def changes() -> list[dict[str, Any]]:
        counted = (row for row in rows if not row.void and row.game_id != without)
        found = []
        for game_id, group in groupby(counted, lambda row: row.game_id):
            game = list(group)
            after = advance(current, [result_of(row) for row in game], game[0].rated)
            found += [{"of": game_id, "at": r.seat} | f for r, f in zip(game, after, strict=True)]
        return found

    return Replay(since, rows[-1].number + 1 if rows else since, await asyncio.to_thread(changes))


async def _forms(
    connection: AsyncConnection, ladder: Ladder, people: Sequence[int], before: int
) -> dict[int, Form]:
    """As they stood before the game of that number."""
    earlier = _on(ladder).where(~finishes.c.void, results.c.number < before)
    earlier = earlier.where(results.c.guild == ladder["guild"], results.c.game == ladder["game"])
    last = earlier.order_by(results.c.number.desc()).limit(1)
    rows = [(await connection.execute(last.where(results.c.person == p))).first() for p in people]
    return {row.person: Form.of(row) for row in rows if row}


def _from(ladder: Ladder, since: int) -> Select[*tuple[Any, ...]]:
    return _on(ladder).where(finishes.c.number >= since)


def _on(ladder: Ladder) -> Select[*tuple[Any, ...]]:
    query = select(results, finishes.c.rated, finishes.c.void).select_from(WITH_FINISH)
    return query.where(*(finishes.c[name] == value for name, value in ladder.items()))
