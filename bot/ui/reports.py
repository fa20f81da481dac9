"""Screens that are read from the store and not from a table in play."""

from datetime import UTC, date, datetime

from bot.games.records import Record
from bot.model.results import Category
from bot.model.setup import Person, Setup
from bot.store import boards, daily_attempts, seasons, sheets, stats, tallies
from bot.store.boards import Board, Order
from bot.store.database import Database
from bot.tables import play, results, seating
from bot.tables.daily_deal import today
from bot.tables.room import Room
from bot.tables.state import TableState
from bot.ui.drawing import Pictures
from bot.ui.presenter import ShownGame
from bot.ui.screen import Attachment, Screen
from bot.ui.screens import boards as board_screens
from bot.ui.screens import daily_ranking as daily_screens
from bot.ui.screens import scores as score_screens
from bot.ui.screens import stats as stats_screens
from bot.ui.screens.scores import Scores
from bot.ui.sight import game_of

SEASONS_OFFERED = 20


async def final(db: Database, pictures: Pictures | None, state: TableState) -> Screen:
    scores = await _scores(db, game_of(state), state.setup)
    scores = scores._replace(winners=state.dealt.winners)
    picture = (
        await pictures.sheet(score_screens.sheet(scores)) if pictures and scores.hands else None
    )
    played = await stats.in_game(db, state.setup.id)
    early = not play.played_out(state)
    return score_screens.final(scores, results.places(state.dealt), played, early, picture)


async def score_sheet(
    db: Database, pictures: Pictures | None, game: ShownGame, setup: Setup
) -> Screen:
    """Without a pictures, as text."""
    scores = await _scores(db, game, setup)
    picture = (
        await pictures.sheet(score_screens.sheet(scores)) if pictures and scores.hands else None
    )
    return score_screens.score_sheet(scores, picture)


def record_file(setup: Setup, record: Record) -> Screen:
    file = Attachment(f"{setup.game}-{setup.id}.json", f"{record.written()}\n".encode())
    return Screen("Every deck and move of the game. `cardnight replay` reads it.", attachment=file)


async def leaderboard(
    room: Room,
    game: ShownGame,
    guild: int,
    reader: int,
    kind: Category | None = None,
    period: str | None = None,
    order: Order = Order.RATING,
    page: int = 0,
) -> Screen:
    db, now = room.db, datetime.fromtimestamp(room.now(), UTC)
    season = await seasons.of(db, guild, game.key)
    if kind is None:
        with_people = await boards.has_games(db, guild, game.key, Category.TABLE)
        kind = Category.TABLE if with_people else Category.PRACTICE
    numbers = range(season, max(0, season - SEASONS_OFFERED), -1) if season > 1 else ()
    offered = {tallies.season_period(number): number for number in numbers}
    periods = {name: f"Season {number}" for name, number in offered.items()}
    periods |= {
        tallies.ALL_TIME: "All time",
        tallies.year_of(now): "This year",
        tallies.month_of(now): "This month",
    }
    if period not in periods:
        period = next(iter(periods))
    orders = [Order.RATING] if kind is Category.TABLE else []
    orders += [Order.WINS, Order.BIDS]
    if kind is Category.TABLE and seating.has_teams(game.options.read({})):
        orders.append(Order.PARTNERS)
    order = order if order in orders else orders[0]
    board = Board(guild, game.key, kind, period, offered.get(period, season), order)
    found = await boards.page(db, board, page, reader)
    return board_screens.leaderboard(game, board, found, page, periods, orders)


async def figures(
    db: Database,
    pictures: Pictures | None,
    game: ShownGame,
    guild: int,
    who: Person,
    reader: int,
    kind: Category | None,
) -> Screen:
    """With no kind: games with people, or practice for someone who has only practised."""
    season = await seasons.of(db, guild, game.key)
    shown = kind or Category.TABLE
    found = await stats.of(db, guild, game.key, shown, season, who.id, [reader])
    if kind is None and not found.overall.games:
        shown = Category.PRACTICE
        found = await stats.of(db, guild, game.key, shown, season, who.id)
    chart = await pictures.rating(who.name, found.ratings) if pictures and found.ratings else None
    return stats_screens.stats(game, who, shown, found, reader, chart)


async def history(db: Database, game: ShownGame, guild: int, person: int, page: int) -> Screen:
    size = stats_screens.HISTORY_PAGE
    found = await stats.history(db, guild, game.key, person, page * size, size + 1)
    return stats_screens.history(game, person, found[:size], page, more=len(found) > size)


async def daily_ranking(room: Room, game: ShownGame, guild: int, day: date, reader: int) -> Screen:
    ranked = await daily_attempts.ranking(room.db, guild, game.key, day)
    streak = await daily_attempts.streak(room.db, guild, game.key, reader, day)
    return daily_screens.ranking(game, day, today(room), ranked, reader, streak)


async def _scores(db: Database, game: ShownGame, setup: Setup) -> Scores:
    hands = await sheets.of(db, setup.id)
    return Scores(game, setup.without_cards(), game.options.read(setup.options), hands)
