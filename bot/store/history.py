"""Finding finished games, and reading their results."""

import json
from collections import defaultdict
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from bot.model.results import Category, Result, Standings
from bot.model.setup import FORGOTTEN
from bot.store.database import Database
from bot.store.ratings import Rating
from bot.store.results import WITH_FINISH, Ladder, result_of
from bot.store.schema import finishes, names, results


class Played(NamedTuple):
    """A person's finished game."""

    game_id: str
    category: Category
    at: int
    void: bool
    result: Result
    rating: Rating  # after it
    change: int  # of rating


class Finished(NamedTuple):
    game: str
    category: Category
    at: int
    void: bool
    places: tuple[int, ...]  # by seat; empty if an old game was too damaged to tell
    played: list[Played]

    @property
    def standings(self) -> Standings:
        return Standings(self.places, tuple(each.result for each in self.played))


class Listed(NamedTuple):
    """Enough of a game to know it by."""

    game_id: str
    category: Category
    at: int
    void: bool
    names: list[str]


async def of_person(
    db: Database, guild: int, game: str, person: int, skip: int, most: int
) -> list[Played]:
    """Newest first."""
    rows = await db.rows(_games_of(guild, game, person).offset(skip).limit(most))
    return [_played(row) for row in rows]


async def counted(db: Database, ladder: Ladder, person: int, most: int) -> list[Played]:
    """The person's latest games on the ladder that are not void, newest first."""
    query = _games_of(ladder.guild, ladder.game, person).where(~finishes.c.void)
    query = query.where(finishes.c.season == ladder.season, finishes.c.kind == ladder.kind)
    return [_played(row) for row in await db.rows(query.limit(most))]


async def of_game(db: Database, guild: int, game_id: str) -> Finished | None:
    """None for a game that is not over, or that never counted for anything."""
    query = _all_played().where(results.c.game_id == game_id, results.c.guild == guild)
    if not (rows := await db.rows(query.order_by(results.c.seat))):
        return None
    first, played = rows[0], [_played(row) for row in rows]
    places = tuple(json.loads(first.places))
    return Finished(first.game, Category(first.kind), first.finished_at, first.void, places, played)


async def search(db: Database, guild: int, game: str, typed: str, most: int) -> list[Listed]:
    """The latest games whose id begins so, or that had a player with that in their name."""
    query = select(finishes).filter_by(guild=guild, game=game)
    if typed:
        people = select(names.c.person).filter_by(guild=guild)
        people = people.where(names.c.name.icontains(typed, autoescape=True))
        theirs = select(results.c.number).filter_by(guild=guild, game=game)
        theirs = theirs.where(results.c.person.in_(people))
        by_id = finishes.c.game_id.startswith(typed.lower(), autoescape=True)
        query = query.where(by_id | finishes.c.number.in_(theirs))
    rows = await db.rows(query.order_by(finishes.c.number.desc()).limit(most))

    named = (names.c.guild == results.c.guild) & (names.c.person == results.c.person)
    players = select(results.c.game_id, names.c.name).select_from(results.outerjoin(names, named))
    players = players.where(results.c.game_id.in_([row.game_id for row in rows]))
    called = defaultdict(list)
    for game_id, name in await db.rows(players.order_by(results.c.place, results.c.seat)):
        called[game_id].append(name or FORGOTTEN)
    return [
        Listed(row.game_id, Category(row.kind), row.finished_at, row.void, called[row.game_id])
        for row in rows
    ]


def _all_played() -> Select[*tuple[Any, ...]]:
    facts = finishes.c["kind", "finished_at", "void", "places"]
    return select(results, *facts).select_from(WITH_FINISH)


def _games_of(guild: int, game: str, person: int) -> Select[*tuple[Any, ...]]:
    theirs = (results.c.person == person, results.c.guild == guild, results.c.game == game)
    return _all_played().where(*theirs).order_by(results.c.number.desc())


def _played(row: Any) -> Played:
    facts = (row.game_id, Category(row.kind), row.finished_at, row.void)
    return Played(*facts, result_of(row), Rating.of(row), row.change)
