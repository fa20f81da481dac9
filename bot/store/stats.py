"""One person's figures, and the games that they have played."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from bot.model.results import Category, Result
from bot.store.boards import names_of
from bot.store.database import Database
from bot.store.ratings import Form
from bot.store.results import WITH_FINISH, result_of
from bot.store.schema import finishes, forms, results, tallies
from bot.store.tallies import ALL_TIME, Facet, Tally

CHARTED_GAMES = 100


class Stats(NamedTuple):
    overall: Tally
    form: Form
    ratings: list[int]  # this season's, oldest first, beginning before the first game shown
    by_bid: dict[int, Tally]
    by_size: dict[int, Tally]
    rivals: dict[int, Tally]
    best_partner: tuple[str, Tally] | None


class Played(NamedTuple):
    """A person's finished game."""

    game_id: str
    kind: Category
    at: int
    rated: bool
    void: bool
    result: Result
    form: Form
    change: int


async def of(
    db: Database,
    guild: int,
    game: str,
    kind: Category,
    season: int,
    person: int,
    rivals: Sequence[int] = (),
) -> Stats:
    """`rivals` are the people against whom a head-to-head record is wanted."""
    theirs = {"guild": guild, "game": game, "kind": kind.value, "person": person}
    facets: dict[str, dict[int, Tally]] = {facet: {} for facet in Facet}
    query = select(tallies).filter_by(**theirs, period=ALL_TIME)
    query = query.where((tallies.c.facet != Facet.RIVAL.value) | tallies.c.subject.in_(rivals))
    for row in await db.rows(
        query.where(tallies.c.facet.in_(list(facets)), tallies.c.hands + tallies.c.games > 0)
    ):
        facets[row.facet][row.subject] = Tally.of(row)
    rows = await db.rows(select(forms).filter_by(**theirs, season=season))
    form = Form.of(rows[0]) if rows else Form()

    ratings = []
    if kind is Category.TABLE and form.rated_games:
        rated = _games_of(guild, game, person).where(finishes.c.rated, ~finishes.c.void)
        rated = rated.where(finishes.c.season == season).limit(min(form.rated_games, CHARTED_GAMES))
        charted = [_played(row) for row in reversed(await db.rows(rated))]
        ratings = [each.form.rating - each.change for each in charted] + [form.rating]

    best_partner = None
    if partners := facets[Facet.PARTNER]:
        # One win and one loss are imagined, so that a single lucky game does not come first.
        best = max(partners, key=lambda who: (partners[who].wins + 1) / (partners[who].games + 2))
        best_partner = ((await names_of(db, guild, {best}))[best], partners[best])
    overall = facets[Facet.OVERALL].get(0, Tally())
    by_bid, by_size, duels = facets[Facet.BID], facets[Facet.SIZE], facets[Facet.RIVAL]
    return Stats(overall, form, ratings, by_bid, by_size, duels, best_partner)


async def history(
    db: Database, guild: int, game: str, person: int, skip: int, most: int
) -> list[Played]:
    """Newest first."""
    rows = await db.rows(_games_of(guild, game, person).offset(skip).limit(most))
    return [_played(row) for row in rows]


async def in_game(db: Database, game_id: str) -> list[Played]:
    """Empty for a game that did not count."""
    query = _all_played().where(results.c.game_id == game_id).order_by(results.c.seat)
    return [_played(row) for row in await db.rows(query)]


def _all_played() -> Select[*tuple[Any, ...]]:
    facts = finishes.c["kind", "finished_at", "rated", "void"]
    return select(results, *facts).select_from(WITH_FINISH)


def _games_of(guild: int, game: str, person: int) -> Select[*tuple[Any, ...]]:
    theirs = (results.c.person == person, results.c.guild == guild, results.c.game == game)
    return _all_played().where(*theirs).order_by(results.c.number.desc())


def _played(row: Any) -> Played:
    facts = (row.game_id, Category(row.kind), row.finished_at, row.rated, row.void)
    return Played(*facts, result_of(row), Form.of(row), row.change)
