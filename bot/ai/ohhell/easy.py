"""A beginner at Oh Hell: it misjudges its hand, and wins or ducks with any likely card."""

from random import Random

from bot.ai.ohhell import thumb
from bot.ai.ohhell.blunders import sound_moves
from bot.ai.ohhell.counting import need
from bot.games import moves
from bot.games.moves import Move
from bot.games.ohhell.rules import best_card
from bot.games.ohhell.view import OhHellView


def choose(view: OhHellView, random: Random) -> Move:
    if not view.playing:
        likely = thumb.likely_tricks(view)
        return thumb.nearest_bid(view, likely + random.uniform(-1, 1) * (0.45 + 0.3 * likely))
    if not 0 <= need(view) <= len(view.hand):
        return thumb.rule_of_thumb(view)
    (usual,), cards = moves.cards_of(thumb.rule_of_thumb(view)), thumb.weakest_first(view)
    winners = [card for card in cards if best_card((*view.trick.cards, card), view.trump) == card]
    alike = [card for card in cards if (card in winners) == (usual in winners)]
    near = [moves.play(card) for card in alike if abs(alike.index(card) - alike.index(usual)) <= 2]
    sound = sound_moves(view)
    return random.choice([move for move in near if move in sound] or sound)
