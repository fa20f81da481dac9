"""Picking a stored game up again, from its checkpoint and its latest deal."""

import logging
from collections.abc import Mapping

from bot.games.cards import read_deck
from bot.games.match import Match
from bot.games.records import read_seat_move
from bot.store import games
from bot.store.database import Database
from bot.store.games import DECK, ENDED, VOID, Saved
from bot.store.setup import Checkpoint, Posted, Setup, Stage
from bot.tables import ledger, play
from bot.tables.game import Game
from bot.tables.position import Position, Refused
from bot.tables.table import Table

REDEALT = "The saved hand could not be read, so it was dealt again. The scores stand."

logger = logging.getLogger(__name__)


async def recover(
    db: Database, catalog: Mapping[str, Game], saved: Saved, now: float
) -> Table | None:
    """None for a game past mending. Its rows are kept, and its channel is freed."""
    try:
        opening = _opening(catalog, saved)
        posted = Posted.model_validate_json(saved.posted)
        position = _replayed(opening, saved)
        if opening.match is None or _whole(position, saved):
            return Table(position, posted, now)
        mended = _redealt(opening, position, saved)
    except Exception as error:
        # Only the error's type is logged: its text could quote a deck.
        logger.warning(
            "game %s: cannot be read (%s), so is set aside", saved.id, type(error).__name__
        )
        await games.shelve(db, saved.id)
        return None
    logger.warning("game %s: its latest deal cannot be read, so is dealt again", saved.id)
    change = ledger.change(opening.but(match=None), mended, int(now))
    change = change._replace(struck_from=position.length)
    await db.write(lambda connection: games.save(connection, db.keeper, change))
    return Table(mended.but(unsaved=()), posted, now, news=REDEALT)


def _opening(catalog: Mapping[str, Game], saved: Saved) -> Position:
    setup = Setup.model_validate_json(saved.setup)
    game = catalog[setup.game]
    position = Position(game, setup, game.options.read(setup.options))
    if setup.stage in (Stage.LOBBY, Stage.CANCELLED):
        return position
    checkpoint = Checkpoint.model_validate_json(saved.checkpoint or "")
    position.options.check(len(setup.seats))
    if checkpoint.standing.players != len(setup.seats):
        raise ValueError("the scores do not fit the seats")
    match = Match(game.rules, position.options, checkpoint.standing)
    return position.but(match=match, length=saved.dealt_at, deals=checkpoint.deals)


def _replayed(position: Position, saved: Saved) -> Position:
    """As far as the log can be read."""
    for at, entry in saved.entries:
        if at != position.length:
            break
        try:
            if at == saved.dealt_at:
                position = play.deal(position, read_deck(entry.removeprefix(DECK)))
            elif entry == ENDED:
                position = play.end(position)
            else:
                position = play.move(position, *read_seat_move(entry))
        except (ValueError, Refused):
            break
    return position.but(unsaved=())


def _whole(position: Position, saved: Saved) -> bool:
    return bool(saved.entries) and position.length > saved.entries[-1][0]


def _redealt(opening: Position, readable: Position, saved: Saved) -> Position:
    if not opening.setup.open:
        raise ValueError("a finished game cannot be dealt again")
    position = opening.but(length=saved.entries[-1][0] + 1 if saved.entries else saved.dealt_at + 1)
    deck_was_read = readable.length > saved.dealt_at
    return play.deal_next(position.with_entry(VOID) if deck_was_read else position)
