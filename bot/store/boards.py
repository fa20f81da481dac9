"""Leaderboards."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Double, Select, and_, cast, func, select

from bot.model.results import Category
from bot.store.database import Database
from bot.store.ratings import PROVISIONAL_GAMES, Form
from bot.store.schema import forms, names, tallies
from bot.store.tallies import Facet, Tally

PAGE = 10


class Order(StrEnum):
    RATING = "rating"
    WINS = "wins"
    BIDS = "bids"
    PARTNERS = "partners"


class Board(NamedTuple):
    guild: int
    game: str
    kind: Category
    period: str
    season: int  # whose ratings are shown
    order: Order


class Entry(NamedTuple):
    place: int
    people: tuple[int, ...]
    names: tuple[str, ...]
    tally: Tally
    form: Form | None  # None for someone with no rated game


class Page(NamedTuple):
    entries: list[Entry]
    own: Entry | None  # the reader's best place, wherever it is
    total: int


async def page(db: Database, board: Board, number: int, reader: int) -> Page:
    """`number` counts from 0."""
    ranked = _ranked(board).subquery()
    places = range(number * PAGE + 1, (number + 1) * PAGE + 1)
    theirs = (ranked.c.person == reader) | (ranked.c.subject == reader)
    wanted = select(ranked).where(ranked.c.place.between(places[0], places[-1]) | theirs)
    rows = await db.rows(wanted.order_by(ranked.c.place))
    called = await names_of(db, board.guild, {who for r in rows for who in (r.person, r.subject)})
    entries = []
    for row in rows:
        people = (row.person, row.subject) if row.subject else (row.person,)
        form = Form.of(row) if row.rated_games and not row.subject else None
        entries.append(
            Entry(row.place, people, tuple(map(called.__getitem__, people)), Tally.of(row), form)
        )
    return Page(
        [entry for entry in entries if entry.place in places],
        next((entry for entry in entries if reader in entry.people), None),
        rows[0].total if rows else 0,
    )


async def has_games(db: Database, guild: int, game: str, kind: Category) -> bool:
    query = select(tallies.c.games).filter_by(guild=guild, game=game, kind=kind.value)
    return bool(await db.value(query.where(tallies.c.games > 0).limit(1)))


async def names_of(db: Database, guild: int, people: set[int]) -> dict[int, str]:
    query = select(names.c.person, names.c.name).filter_by(guild=guild)
    return {row.person: row.name for row in await db.rows(query.where(names.c.person.in_(people)))}


def _ranked(board: Board) -> Select[*tuple[Any, ...]]:
    counts, pairs = tallies.c, board.order is Order.PARTNERS
    share = cast(counts.made, Double) / func.nullif(counts.bids, 0)
    by_wins = [
        counts.wins.desc(),
        counts.games,
        (cast(counts.points, Double) / counts.hands).desc(),
    ]
    rated_games = func.coalesce(forms.c.rated_games, 0)
    first: dict[Order, list[Any]] = {
        Order.RATING: [
            rated_games < PROVISIONAL_GAMES,
            rated_games == 0,
            forms.c.mu.desc().nulls_last(),
        ],
        Order.BIDS: [share.desc().nulls_last()],
    }
    order = [*first.get(board.order, []), *by_wins, counts.person, counts.subject]
    same = (forms.c[name] == counts[name] for name in ("guild", "game", "kind", "person"))
    query = (
        select(
            tallies,
            *forms.c[Form._fields],
            func.row_number().over(order_by=order).label("place"),
            func.count().over().label("total"),
        )
        .select_from(tallies.outerjoin(forms, and_(*same, forms.c.season == board.season)))
        .where(counts.guild == board.guild, counts.game == board.game)
        .where(counts.kind == board.kind.value, counts.period == board.period, counts.games > 0)
        .where(counts.facet == (Facet.PARTNER if pairs else Facet.OVERALL).value)
    )
    return query.where(counts.person < counts.subject) if pairs else query
