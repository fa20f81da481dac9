"""Forty-Five's computer players and coach, as the rest of the program sees them."""

from random import Random

from bot.ai.computer import EDITION, Level, Review
from bot.ai.fortyfive import easy
from bot.ai.fortyfive.expert import EXPERT
from bot.ai.fortyfive.expert import hint as hint
from bot.ai.fortyfive.thumb import rule_of_thumb as rule_of_thumb
from bot.ai.review import Reviewer
from bot.games.fortyfive.view import FortyFiveView
from bot.games.moves import Move
from bot.games.records import Step
from bot.games.rules import Outcome


def choose(view: FortyFiveView, level: Level, seed: int, edition: int = EDITION) -> Move:
    if level == Level.EASY:
        return easy.choose(view, Random(f"{seed} {view.hand}"))
    return EXPERT.choose(view, edition) if level == Level.EXPERT else rule_of_thumb(view)


def review(steps: list[Step], seat: int) -> Review:
    several = bool(steps) and max(steps[0].before.view(seat).sides) > 1
    unit = "points over the other sides' average" if several else "points over the other side"
    # What one side gains over the others they lose, so average cards are worth nothing.
    return Reviewer(EXPERT, unit, _margin, lambda view: 0).review(steps, seat)


def _margin(view: FortyFiveView, outcome: Outcome) -> float:
    assert view.seat is not None
    if not outcome.lines:
        return 0
    ours = view.sides[view.seat]
    theirs = [
        line.points for line, side in zip(outcome.lines, view.sides, strict=True) if side != ours
    ]
    return outcome.lines[view.seat].points - sum(theirs) / len(theirs)
