"""Oh Hell's computer players and coach, as the rest of the program sees them."""

from functools import lru_cache
from random import Random

import numpy as np

from bot.ai.computer import EDITION, Level, Review
from bot.ai.ohhell import easy, expert, forehead
from bot.ai.ohhell.batch import dealt
from bot.ai.ohhell.expert import hint as hint
from bot.ai.ohhell.thumb import rule_of_thumb as rule_of_thumb
from bot.ai.policy import play_out
from bot.ai.review import Reviewer
from bot.games.moves import Move
from bot.games.ohhell.options import OhHellOptions
from bot.games.ohhell.view import OhHellView
from bot.games.records import Step
from bot.games.rules import Outcome

HANDS_FOR_AVERAGE = 800


def choose(view: OhHellView, level: Level, seed: int, edition: int = EDITION) -> Move:
    if level == Level.EASY:
        return easy.choose(view, Random(f"{seed} {view.hand} {view.foreheads}"))
    return expert.choose(view, edition) if level == Level.EXPERT else rule_of_thumb(view)


def review(steps: list[Step], seat: int) -> Review:
    reviewer = Reviewer(expert.EXPERT, "points", _points, _average, _counted)
    return reviewer.review(steps, seat)


def _points(view: OhHellView, outcome: Outcome) -> float:
    assert view.seat is not None
    return outcome.lines[view.seat].points


def _counted(view: OhHellView) -> dict[Move, float] | None:
    return forehead.expected_points(view) if view.blind else None


def _average(view: OhHellView) -> float:
    """A forehead hand is taken to be worth what any one-card hand is."""
    options = view.options if view.trump else view.options.but({"trump": "none"})
    return _average_at(options, view.players, view.size)


@lru_cache(maxsize=512)
def _average_at(options: OhHellOptions, players: int, size: int) -> float:
    batch = dealt(options, players, size, HANDS_FOR_AVERAGE // players, np.random.default_rng(0))
    play_out(batch, expert.EXPERT.networks)
    return float(batch.points().mean())
