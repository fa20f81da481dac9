"""Turning a stored game into its record."""

from collections.abc import AsyncIterator, Iterable
from typing import Any

from pydantic import ValidationError
from sqlalchemy import select, tuple_

from bot.games.records import FORMAT, Deal, Record
from bot.model.setup import Setup
from bot.store.database import Database
from bot.store.games import BACK, DECK, ENDED, STRUCK, VOID
from bot.store.schema import games, log

CHUNK = 500


async def of(db: Database, setup: Setup) -> Record:
    """Holds every deck, so it is secret until the game is over."""
    assert setup.draw is not None
    query = select(log.c.position, log.c.entry).filter_by(game_id=setup.id)
    entries = _standing(await db.rows(query.order_by(log.c.position)))
    return Record.model_validate(
        {
            "format": FORMAT,
            "game": setup.game,
            "rules": dict(setup.options),
            "players": [seat.owner.name if seat.owner else seat.name for seat in setup.seats],
            "dealer": setup.draw.dealer,
            "deals": _deals(entries),
            "ended": ENDED in entries,
            "id": setup.id,
            "computers": [place for place, seat in enumerate(setup.seats) if seat.user is None],
        }
    )


async def every(db: Database) -> AsyncIterator[tuple[str, Record | None]]:
    """Each game that was dealt, oldest first, by id. None for one that cannot be read."""
    order = (games.c.opened_at, games.c.id)
    query = select(*order, games.c.setup).where(games.c.checkpoint.is_not(None))
    query = query.order_by(*order).limit(CHUNK)
    rows = await db.rows(query)
    while rows:
        for row in rows:
            try:
                yield row.id, await of(db, Setup.model_validate_json(row.setup))
            except ValidationError:
                yield row.id, None
        rows = await db.rows(query.where(tuple_(*order) > tuple(rows[-1][:2])))


def _standing(rows: Iterable[Any]) -> list[str]:
    """The log without what was taken back."""
    kept: list[Any] = []
    for row in rows:
        if row.entry.startswith(BACK):
            while kept[-1].position >= int(row.entry.removeprefix(BACK)):
                kept.pop()
        else:
            kept.append(row)
    return [row.entry for row in kept]


def _deals(entries: Iterable[str]) -> list[Deal]:
    deals: list[Deal] = []
    for entry in entries:
        word, _, rest = entry.partition(" ")
        if word == DECK:
            deals.append(Deal(deck=rest))
        elif word == VOID:
            deals[-1].void = True
        elif word not in (ENDED, STRUCK) and deals:
            deals[-1].moves.append(entry)
    return deals
