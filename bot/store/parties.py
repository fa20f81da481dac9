"""Parties, kept whole while they are live. Afterwards only their results remain."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ColumnElement, Integer, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.party import Party, PartyPosted, Placing
from bot.store import names, seasons
from bot.store.database import Database, upsert
from bot.store.errors import Conflict
from bot.store.games import Shards
from bot.store.schema import parties, party_results, servers

_PARTY, _POSTED = TypeAdapter(Party), TypeAdapter(PartyPosted)


class SavedParty(NamedTuple):
    party: Party
    posted: PartyPosted
    version: int


class LeagueLine(NamedTuple):
    person: int
    parties: int
    wins: int
    half_points: int
    margin: int


async def create(
    connection: AsyncConnection, keeper: str, party: Party, posted: PartyPosted
) -> None:
    """Raises `Conflict` if the channel has a party."""
    row = {"id": party.id, "guild": party.guild, "keeper": keeper, "version": 0}
    row |= {"posted": _POSTED.dump_json(posted).decode()}
    await connection.execute(parties.insert(), row | _columns(party))
    await connection.execute(upsert(connection, servers), {"guild": party.guild, "settings": "{}"})


async def save(connection: AsyncConnection, keeper: str, party: Party, version: int) -> None:
    """Raises `Conflict` if another process has the party, or it has moved on from `version`."""
    ours = update(parties).filter_by(id=party.id, keeper=keeper, version=version)
    if not (await connection.execute(ours.values(version=version + 1, **_columns(party)))).rowcount:
        raise Conflict


async def add_results(
    connection: AsyncConnection, party: Party, placings: Sequence[Placing]
) -> None:
    if not placings:
        return
    season = await seasons.read(connection, party.guild, party.game, party.since)
    shared = {"party_id": party.id, "guild": party.guild, "game": party.game, "season": season}
    shared |= {"finished_at": party.since, "entrants": len(placings)}
    rows = [
        {"person": user, "place": place, "half_points": half_points, "margin": margin}
        | {"rounds": rounds, **shared}
        for place, user, half_points, margin, rounds in placings
    ]
    await connection.execute(party_results.insert(), rows)
    placed = {placing.user for placing in placings}
    known = {guest.user: guest.name for guest in party.guests if guest.user in placed}
    await names.add(connection, party.guild, known)


async def save_posted(db: Database, party_id: str, posted: PartyPosted) -> None:
    ours = update(parties).filter_by(id=party_id, keeper=db.keeper)
    await db.execute(ours.values(posted=_POSTED.dump_json(posted).decode()))


async def retire(db: Database, party_id: str) -> None:
    await db.execute(delete(parties).filter_by(id=party_id, keeper=db.keeper))


async def claim(db: Database, shards: Shards) -> None:
    """Take over the shards' parties. Whoever had them can write to them no more."""
    await db.execute(update(parties).where(shards.hold(parties.c.guild)).values(keeper=db.keeper))


async def kept(db: Database, guild: int | None = None) -> dict[str, SavedParty | None]:
    """This process's, by id. None for one that cannot be read."""
    query = select(parties).filter_by(keeper=db.keeper)
    found: dict[str, SavedParty | None] = {}
    for row in await db.rows(query if guild is None else query.filter_by(guild=guild)):
        found[row.id] = None
        with suppress(ValidationError):
            party, posted = _PARTY.validate_json(row.state), _POSTED.validate_json(row.posted)
            found[row.id] = SavedParty(party, posted, row.version)
    return found


async def league(db: Database, guild: int, game: str, season: int) -> list[LeagueLine]:
    """Best first, by the tally's own order."""
    column = party_results.c
    points, margin = func.sum(column.half_points), func.sum(column.margin)
    wins = func.sum((column.place == 1).cast(Integer))
    query = select(column.person, func.count(), wins, points, margin)
    query = query.filter_by(guild=guild, game=game, season=season).group_by(column.person)
    rows = await db.rows(query.order_by(points.desc(), margin.desc(), column.person))
    return [LeagueLine._make(map(int, row)) for row in rows]


async def held_on(db: Database, person: int) -> list[dict[str, Any]]:
    """What each live party has on the person."""
    held = []
    for party in _naming(await db.rows(select(parties).where(_may_name(person))), person):
        written = _PARTY.dump_python(party, mode="json")
        scores = (s for each in written["dealt"] for t in each["tables"] for s in t["scores"] or ())
        held.append(
            {key: written[key] for key in ("id", "guild", "game", "starts_at")}
            | {"organiser": party.organiser == person}
            | {"guest": next((g for g in written["guests"] if g["user"] == person), None)}
            | {"scores": [score for score in scores if score["user"] == person]}
        )
    return held


async def forget(connection: AsyncConnection, person: int, alias: int) -> None:
    """In any process's party: its keeper finds the new version at its next write, and reads it."""
    rows = await connection.execute(select(parties).where(_may_name(person)).with_for_update())
    for party in _naming(rows.all(), person):
        changes = {"version": parties.c.version + 1, **_columns(party.without(person, alias))}
        await connection.execute(update(parties).filter_by(id=party.id).values(changes))


def _may_name(person: int) -> ColumnElement[bool]:
    return parties.c.state.contains(str(person))


def _naming(rows: Sequence[Any], person: int) -> list[Party]:
    found = []
    for row in rows:
        with suppress(ValidationError):  # its keeper deletes it
            found.append(_PARTY.validate_json(row.state))
    return [party for party in found if person in party.people]


def _columns(party: Party) -> dict[str, Any]:
    state = _PARTY.dump_json(party).decode()
    return {"state": state, "channel": party.channel if party.open else None}
