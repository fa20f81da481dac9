"""A beginner at Forty-Five: it misjudges its hand, hoards court cards and leads without a plan."""

from random import Random

from bot.ai.fortyfive import thumb
from bot.ai.fortyfive.blunders import sound_moves
from bot.games import moves
from bot.games.cards import Card
from bot.games.fortyfive.view import FortyFiveView, Phase
from bot.games.moves import Move


def choose(view: FortyFiveView, random: Random) -> Move:
    if view.phase is Phase.AUCTION:
        return thumb.call(view, misjudged=random.uniform(-7, 2))
    if view.phase is Phase.DISCARD:
        return thumb.discard(view, depth=4)
    if view.phase is Phase.PLAY and not view.trick.cards:
        return moves.play(random.choice(_leads(view)))
    return thumb.rule_of_thumb(view)


def _leads(view: FortyFiveView) -> list[Card]:
    """Any trump, or the best of another suit."""
    ranks = view.ranking
    cards = ranks.sort(tuple(moves.cards_of(move)[0] for move in sound_moves(view)))
    tops = {ranks.suit_of(card): card for card in reversed(cards)}
    return [card for card in cards if ranks.is_trump(card) or card in tops.values()]
