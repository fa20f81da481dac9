"""Leaderboards."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Double, Select, and_, case, cast, func, select

from bot.model.results import Category
from bot.store import names
from bot.store.database import Database
from bot.store.ratings import POINTS, PROVISIONAL_GAMES, Rating
from bot.store.schema import forms, tallies
from bot.store.tallies import ALL_TIME, Facet, Tally

PAGE = 10
FEWEST_BIDS = 10  # for a share of them to be ranked


class Order(StrEnum):
    RATING = "rating"
    WINS = "wins"
    BIDS = "bids"
    PARTNERS = "partners"
    LEAGUE = "league"  # read from the parties' results


class Board(NamedTuple):
    guild: int
    game: str
    category: Category
    period: str
    season: int  # whose ratings are shown
    order: Order


class Entry(NamedTuple):
    place: int | None  # shared by equal records; None for a record too slight to be ranked
    people: tuple[int, ...]
    names: tuple[str, ...]
    tally: Tally
    rating: Rating | None  # None for someone with no rated game in the season


class Page(NamedTuple):
    entries: list[Entry]
    own: Entry | None  # the reader's best place, wherever it is
    total: int


async def page(db: Database, board: Board, number: int, reader: int) -> Page:
    """`number` counts from 0."""
    ranked = _ranked(board).subquery()
    lines = range(number * PAGE + 1, (number + 1) * PAGE + 1)
    theirs = (ranked.c.person == reader) | (ranked.c.subject == reader)
    wanted = select(ranked).where(ranked.c.line.between(lines[0], lines[-1]) | theirs)
    rows = await db.rows(wanted.order_by(ranked.c.line))
    called = await names.of(db, board.guild, {who for r in rows for who in (r.person, r.subject)})
    entries = {}
    for row in rows:
        people = (row.person, row.subject) if row.subject else (row.person,)
        rating = Rating.of(row) if row.rated_games and not row.subject else None
        named = tuple(called[person] for person in people)
        entries[row.line] = Entry(row.place, people, named, Tally.of(row), rating)
    return Page(
        [entry for line, entry in entries.items() if line in lines],
        next((entry for entry in entries.values() if reader in entry.people), None),
        rows[0].total if rows else 0,
    )


async def has_games(
    db: Database, guild: int, game: str, category: Category, period: str = ALL_TIME
) -> bool:
    query = select(tallies.c.games).filter_by(
        guild=guild, game=game, kind=category.value, period=period, facet=Facet.OVERALL.value
    )
    return bool(await db.value(query.where(tallies.c.games > 0).limit(1)))


def _ranked(board: Board) -> Select[*tuple[Any, ...]]:
    counts, pairs = tallies.c, board.order is Order.PARTNERS
    has_place, record = _record(board.order)
    record = [has_place.desc(), *record]
    listed = [*record, counts.wins.desc(), counts.games, counts.person, counts.subject]
    same = (forms.c[name] == counts[name] for name in ("guild", "game", "kind", "person"))
    query = (
        select(
            tallies,
            *forms.c[Rating._fields],
            case((has_place, func.rank().over(order_by=record))).label("place"),
            func.row_number().over(order_by=listed).label("line"),
            func.count().over().label("total"),
        )
        .select_from(tallies.outerjoin(forms, and_(*same, forms.c.season == board.season)))
        .where(counts.guild == board.guild, counts.game == board.game)
        .where(counts.kind == board.category.value, counts.period == board.period)
        .where(counts.facet == (Facet.PARTNER if pairs else Facet.OVERALL).value, counts.games > 0)
    )
    return query.where(counts.person < counts.subject) if pairs else query


def _record(order: Order) -> tuple[ColumnElement[bool], list[Any]]:
    """Who is ranked in this order, and by what."""
    counts, rated_games = tallies.c, func.coalesce(forms.c.rated_games, 0)
    if order is Order.RATING:
        as_shown = func.round(forms.c.mu * POINTS)
        return rated_games > 0, [rated_games < PROVISIONAL_GAMES, as_shown.desc().nulls_last()]
    if order is Order.BIDS:
        share = cast(counts.made, Double) / func.nullif(counts.bids, 0)
        return counts.bids >= FEWEST_BIDS, [share.desc().nulls_last()]
    return counts.games > 0, [counts.wins.desc(), counts.games]
