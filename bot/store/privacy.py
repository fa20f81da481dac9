"""Giving people what is held on them, and removing it."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.setup import Setup
from bot.store import schema
from bot.store.database import Database
from bot.store.schema import forms, games, results, sitters, tallies
from bot.store.tallies import Facet

_PERSONAL = (schema.preferences, schema.names, tallies)


async def held_on(db: Database, person: int) -> dict[str, list[dict[str, Any]]]:
    """Every row that is the person's, by table. None of them holds a card."""
    return {
        table.name: [row._asdict() for row in await db.rows(select(table).filter_by(person=person))]
        for table in (*_PERSONAL, forms, results)
    }


async def games_of(db: Database, person: int) -> list[Setup]:
    """Newest first."""
    query = select(games.c.setup).join(sitters, sitters.c.game_id == games.c.id)
    query = query.where(sitters.c.person == person).order_by(games.c.opened_at.desc())
    setups = []
    for row in await db.rows(query):
        with suppress(ValidationError):
            setups.append(Setup.model_validate_json(row.setup))
    return setups


async def forget(db: Database, person: int, alias: int) -> int:
    """Results and ratings stay under the alias, so that other people's ratings still add up.

    Open games are their keeper's to change. Returns how many of those still name the person.
    """

    async def job(connection: AsyncConnection) -> int:
        theirs = select(games).join(sitters, sitters.c.game_id == games.c.id)
        elsewhere = []
        for row in (await connection.execute(theirs.where(sitters.c.person == person))).all():
            try:
                setup = Setup.model_validate_json(row.setup)
            except ValidationError:  # it cannot be played or shown, and may hold the name
                scrubbed = "{}"
            else:
                if row.live and setup.open:
                    elsewhere += [row.id] if person in setup.people else []
                    continue
                scrubbed = setup.without(person, alias).model_dump_json()
            await connection.execute(update(games).filter_by(id=row.id).values(setup=scrubbed))
        about_them = tallies.c.facet.in_([Facet.PARTNER, Facet.RIVAL]) & (
            tallies.c.subject == person
        )
        for statement in (
            *(delete(table).filter_by(person=person) for table in _PERSONAL),
            delete(tallies).where(about_them),
            delete(sitters).filter_by(person=person).where(sitters.c.game_id.not_in(elsewhere)),
            delete(forms).filter_by(person=alias),  # from a game that has ended since they asked
            *(update(t).filter_by(person=person).values(person=alias) for t in (results, forms)),
        ):
            await connection.execute(statement)
        return len(elsewhere)

    return await db.write(job)
