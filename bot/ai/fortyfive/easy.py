"""A beginner at Forty-Five: it misjudges its hand, hoards court cards and leads without a plan."""

from random import Random

from bot.ai.fortyfive import thumb
from bot.games.fortyfive.view import FortyFiveView, Phase
from bot.games.moves import Move


def choose(view: FortyFiveView, random: Random) -> Move:
    if view.phase is Phase.AUCTION:
        return thumb.call(view, misjudged=random.uniform(-7, 2))
    if view.phase is Phase.DISCARD:
        return thumb.discard(view, depth=4)
    if view.phase is Phase.PLAY and not view.trick.cards:
        return random.choice(view.legal)
    return thumb.rule_of_thumb(view)
