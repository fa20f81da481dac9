"""The clocks of long turns, and when each process was last known to be running."""

from collections.abc import Mapping

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import Database, upsert
from bot.store.schema import clocks, games, keepers


async def save(db: Database, turns: Mapping[str, str | None], now: float) -> None:
    """By game; None for one that has no clock to keep. Also notes that this process is alive."""
    mine = {"keeper": db.keeper}
    rows = [mine | {"game_id": g, "turns": text, "as_of": now} for g, text in turns.items() if text]
    gone = [game for game, text in turns.items() if text is None]

    async def job(connection: AsyncConnection) -> None:
        await connection.execute(upsert(connection, keepers, "alive_at"), mine | {"alive_at": now})
        if rows:
            await connection.execute(upsert(connection, clocks, "keeper", "turns", "as_of"), rows)
        if gone:
            theirs = clocks.c.game_id.in_(gone)
            await connection.execute(delete(clocks).filter_by(**mine).where(theirs))

    await db.write(job)


async def take_over(db: Database, now: float) -> dict[str, tuple[str, float]]:
    """For the games just claimed: their turns, and for how long those ran on while stored."""
    claimed = clocks.c.game_id.in_(select(games.c.id).filter_by(keeper=db.keeper))
    alive_at = select(keepers.c.alive_at).filter_by(keeper=clocks.c.keeper).scalar_subquery()
    await db.execute(
        update(clocks)
        .where(claimed)
        .values(as_of=clocks.c.as_of + now - alive_at, keeper=db.keeper),
        upsert(db.engine, keepers, "alive_at").values(keeper=db.keeper, alive_at=now),
        delete(keepers).where(keepers.c.keeper.not_in(select(clocks.c.keeper))),
    )
    rows = await db.rows(select(clocks).filter_by(keeper=db.keeper))
    return {row.game_id: (row.turns, max(0, now - row.as_of)) for row in rows}
