"""The computer players, as the rest of the program sees them."""

from bot.ai.computer import Hint, Level, Review
from bot.ai.fortyfive.thumb import rule_of_thumb as rule_of_thumb
from bot.games.fortyfive.view import FortyFiveView
from bot.games.moves import Move
from bot.games.records import Step


def choose(view: FortyFiveView, level: Level, seed: int) -> Move:
    return rule_of_thumb(view)


def hint(view: FortyFiveView) -> Hint:
    return Hint(rule_of_thumb(view), "the usual move with these cards")


def review(steps: list[Step], seat: int) -> Review:
    outcomes = [step.after.outcome for step in steps]
    points = sum(each.lines[seat].points for each in outcomes if each and each.lines)
    return Review(0, (), points, points, 0.0, 0.0, "points")
