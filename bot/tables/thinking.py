"""Asking a computer player for its move."""

import asyncio
import logging
import secrets

from bot import metrics
from bot.ai.computer import EDITION, Level
from bot.games.moves import Move
from bot.tables.state import TableState

STAND_IN = Level.MEDIUM  # so that running out of time is no way to get expert's move

logger = logging.getLogger(__name__)


async def computer_move(state: TableState, seat: int) -> Move:
    setup, computer, view = state.setup, state.game.computer, state.dealt.view(seat)
    if len(view.legal) == 1:
        return view.legal[0]
    level = Level(setup.level) if setup.seats[seat].user is None else STAND_IN
    seed = secrets.randbits(63) if setup.kind.seed is None else setup.kind.seed
    edition = setup.kind.edition or EDITION
    try:
        with metrics.THINKING.time():
            move = await asyncio.to_thread(computer.choose, view, level, seed, edition)
        if move not in view.legal:
            raise ValueError("the move is not legal")
    except Exception:
        logger.exception("game %s: a computer failed, so played by rule of thumb", setup.id)
        return computer.rule_of_thumb(view)
    return move
