"""One game's screens that are read from the store: its final standings, score sheet and record."""

from bot.games.records import Record
from bot.model.results import Category
from bot.model.setup import Setup
from bot.store import history, sheets
from bot.store import names as stored_names
from bot.store.database import Database
from bot.tables import names, play, results
from bot.tables.state import TableState
from bot.ui import words
from bot.ui.drawing import Pictures
from bot.ui.presenter import ShownGame
from bot.ui.screen import Attachment, Buttons, Screen
from bot.ui.screens import final as final_screens
from bot.ui.screens import scores as score_screens
from bot.ui.screens.final import Ending
from bot.ui.screens.scores import Scores
from bot.ui.sight import game_of

_CATEGORIES = {
    Category.RATED: "A rated game",
    Category.FRIENDLY: "A friendly game",
    Category.DAILY: "A daily deal",
}


async def final(db: Database, pictures: Pictures | None, state: TableState) -> Screen:
    setup = state.setup
    finished = await history.of_game(db, setup.guild, setup.id)
    scores = await _scores(db, game_of(state), setup)
    stored = finished and finished.places and finished.standings
    scores = scores._replace(standings=stored or results.standings(state))
    ending = Ending(
        early=not play.played_out(state),
        cut_short=results.cut_short(state.dealt),
        unrated=results.why_unrated(state),
        played=finished.played if finished else (),
    )
    return final_screens.final(scores, ending, await _picture(pictures, scores))


async def score_sheet(
    db: Database,
    pictures: Pictures | None,
    game: ShownGame,
    setup: Setup,
    page: int = 0,
    buttons: Buttons = (),
) -> Screen:
    """Without pictures, in words."""
    called = await stored_names.of(db, setup.guild, setup.people)
    scores, about = await _scores(db, game, names.renamed(setup, called)), None
    if finished := await history.of_game(db, setup.guild, setup.id):
        scores = scores._replace(standings=finished.standings)
        about = f"-# {_CATEGORIES[finished.category]}, finished on {words.when(finished.at, 'D')}"
        if finished.void:
            about += "\n🚫 **A moderator has made this game void, so it counts for nothing.**"
    return score_screens.score_sheet(scores, about, await _picture(pictures, scores), page, buttons)


def record_file(setup: Setup, record: Record) -> Screen:
    file = Attachment(f"{setup.game}-{setup.id}.json", f"{record.written()}\n".encode())
    return Screen("Every deck and move of the game. `cardnight replay` reads it.", attachment=file)


async def _scores(db: Database, game: ShownGame, setup: Setup) -> Scores:
    hands = await sheets.of(db, setup.id)
    return Scores(game, setup.without_cards(), game.options.read(setup.options), hands)


async def _picture(pictures: Pictures | None, scores: Scores) -> Attachment | None:
    return await pictures.sheet(score_screens.sheet(scores)) if pictures and scores.hands else None
