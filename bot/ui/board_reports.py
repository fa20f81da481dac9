"""Screens that are read from many games: leaderboards, statistics and history."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.model.results import Category
from bot.model.setup import Person
from bot.store import boards, history, names, parties, rerating, seasons, stats, tallies
from bot.store.boards import PAGE, Board, Order
from bot.store.database import Database
from bot.store.parties import LeagueLine
from bot.store.results import Ladder
from bot.store.seasons import Season
from bot.tables import seating
from bot.ui.drawing import Pictures
from bot.ui.presenter import ShownGame
from bot.ui.screen import Screen
from bot.ui.screens import boards as board_screens
from bot.ui.screens import seasons as season_screens
from bot.ui.screens import stats as stats_screens
from bot.ui.screens.boards import Frame, Listing
from bot.ui.screens.seasons import Champions

SEASONS_OFFERED = 20


class Wanted(NamedTuple):
    """A board as it was asked for. What is missing, or no longer offered, takes a default."""

    category: Category | None = None
    period: str | None = None
    order: Order = Order.RATING
    page: int = 0


async def leaderboard(
    db: Database, game: ShownGame, guild: int, now: float, wanted: Wanted, reader: int
) -> tuple[Frame, Listing]:
    """A `reader` of 0 is nobody in particular."""
    category = wanted.category or await _first_board(db, guild, game)
    orders = _orders(game, category)
    order = wanted.order if wanted.order in orders else orders[0]
    recent = await seasons.recent(db, guild, game.key, now, SEASONS_OFFERED)
    by_period = {tallies.season_period(season.number): season for season in recent}
    periods = {period: season_screens.label(season) for period, season in by_period.items()}
    if order is not Order.LEAGUE:
        moment = datetime.fromtimestamp(now, UTC)
        periods = (periods if recent != [Season(1)] else {}) | {
            tallies.ALL_TIME: "All time",
            tallies.year_of(moment): "This year",
            tallies.month_of(moment): "This month",
        }
    period = wanted.period if wanted.period and wanted.period in periods else next(iter(periods))
    season = by_period.get(period, recent[0])
    board = Board(guild, game.key, category, period, season.number, order)

    if await rerating.progress(db, Ladder(guild, game.key, season.number, category.value)):
        remark: str | None = "⏳ Ratings are being worked out again, so they may yet change."
    elif season != recent[0]:
        remark = season_screens.crowned(await champions(db, guild, game, season.number))
    else:
        remark = season_screens.last_day(season) if period in by_period else None
    frame = Frame(game, board, wanted.page, periods, orders, remark)
    if order is Order.LEAGUE:
        return frame, await _league(db, board, wanted.page, reader)
    return frame, board_screens.entries(order, await boards.page(db, board, wanted.page, reader))


async def champions(db: Database, guild: int, game: ShownGame, season: int) -> Champions | None:
    """The top of the party league; in a season with no parties, of the ratings."""
    if league := _placed(await parties.league(db, guild, game.key, season)):
        called = await names.of(db, guild, [line.person for place, line in league if place == 1])
        return Champions(list(called.values()), "at the top of the party league")
    period = tallies.season_period(season)
    board = Board(guild, game.key, Category.RATED, period, season, Order.RATING)
    top = [entry for entry in (await boards.page(db, board, 0, 0)).entries if entry.place == 1]
    if not top or top[0].rating is None:
        return None
    return Champions([entry.names[0] for entry in top], f"with a rating of {top[0].rating.points}")


async def figures(
    db: Database,
    pictures: Pictures | None,
    game: ShownGame,
    guild: int,
    now: float,
    who: Person,
    reader: int,
    category: Category | None = None,
) -> Screen:
    """With no category: rated games, or friendly ones for someone who has played only those."""
    season = await seasons.current(db, guild, game.key, now)
    for shown in [category] if category else [Category.RATED, Category.FRIENDLY]:
        ladder = Ladder(guild, game.key, season.number, shown.value)
        if (found := await stats.of(db, ladder, who.id, [reader])).overall.games:
            break
    else:
        shown = category or Category.RATED
    chart = await pictures.rating(who.name, found.course) if pictures and found.course else None
    title = season_screens.title(season) if season.number > 1 else None
    return stats_screens.stats(game, who, shown, title, found, chart)


async def games_of(db: Database, game: ShownGame, guild: int, person: int, page: int) -> Screen:
    size = stats_screens.HISTORY_PAGE
    found = await history.of_person(db, guild, game.key, person, page * size, size + 1)
    return stats_screens.history(game, person, found[:size], page, more=len(found) > size)


async def _first_board(db: Database, guild: int, game: ShownGame) -> Category:
    for category in (Category.RATED, Category.FRIENDLY):
        if await boards.has_games(db, guild, game.key, category):
            return category
    return Category.RATED


def _orders(game: ShownGame, category: Category) -> list[Order]:
    rating = [Order.RATING] if category is Category.RATED else []
    partners = [Order.PARTNERS] if seating.has_teams(game.options.read({})) else []
    league = [Order.LEAGUE] if category is Category.RATED else []
    return [*rating, Order.WINS, Order.BIDS, *partners, *league]


async def _league(db: Database, board: Board, page: int, reader: int) -> Listing:
    league = _placed(await parties.league(db, board.guild, board.game, board.season))
    shown = league[page * PAGE : (page + 1) * PAGE]
    shown += [each for each in league if each[1].person == reader and each not in shown]
    called = await names.of(db, board.guild, [line.person for _, line in shown])
    said = [
        board_screens.league_line(
            place,
            called[line.person],
            line.person == reader,
            line.half_points,
            line.parties,
            line.wins,
        )
        for place, line in shown
    ]
    return Listing(said, len(league))


def _placed(league: list[LeagueLine]) -> list[tuple[int, LeagueLine]]:
    places: dict[tuple[int, int], int] = {}  # by record, so that equal ones share a place
    return [
        (places.setdefault((line.half_points, line.margin), at), line)
        for at, line in enumerate(league, 1)
    ]
