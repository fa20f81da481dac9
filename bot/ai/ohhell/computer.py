"""Oh Hell's computer players, as the rest of the program sees them."""

from random import Random

from bot.ai.computer import EDITION, Level
from bot.ai.ohhell import easy, forehead
from bot.ai.ohhell.expert import EXPERT
from bot.ai.ohhell.thumb import rule_of_thumb as rule_of_thumb
from bot.games.moves import Move
from bot.games.ohhell.view import OhHellView


def choose(view: OhHellView, level: Level, seed: int, edition: int = EDITION) -> Move:
    if level == Level.EASY:
        return easy.choose(view, Random(f"{seed} {view.hand} {view.foreheads}"))
    if level == Level.MEDIUM:
        return rule_of_thumb(view)
    if view.blind:
        points = forehead.expected_points(view)
        return max(points, key=points.__getitem__)
    return EXPERT.choose(view, edition)
