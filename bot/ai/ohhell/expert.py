"""Oh Hell's expert, and the reasons that it gives."""

from bot.ai.computer import Hint
from bot.ai.expert import Expert, Verdict, how_often
from bot.ai.ohhell import forehead
from bot.ai.ohhell.blunders import sound_moves
from bot.ai.ohhell.counting import need
from bot.ai.ohhell.position import position
from bot.games import moves
from bot.games.moves import Move
from bot.games.ohhell.rules import KEY, best_card
from bot.games.ohhell.view import OhHellView

EXPERT = Expert(KEY, position, sound_moves, sound_moves)


def advice(view: OhHellView) -> tuple[Move, Verdict]:
    if not view.blind:
        return next(iter(EXPERT.verdicts(view).items()))
    points, wins = forehead.expected_points(view), forehead.chance_of_trick(view)
    move = max(points, key=points.__getitem__)
    return move, Verdict(0, wins if moves.number_of(move) else 1 - wins, wins)


def choose(view: OhHellView, edition: int) -> Move:
    return advice(view)[0] if view.blind else EXPERT.choose(view, edition)


def hint(view: OhHellView) -> Hint:
    if len(view.legal) == 1:
        only = "card that you may play" if view.playing else "bid that you may make"
        return Hint(view.legal[0], f"the only {only}")
    move, verdict = advice(view)
    if not view.playing:
        return Hint(move, f"made {how_often(verdict.made)}")
    table = (*view.trick.cards, *moves.cards_of(move))
    if best_card(table, view.trump) != table[-1]:
        trick = "loses this trick"
    elif len(table) == view.players:
        trick = "takes this trick"
    else:
        trick = f"takes this trick {how_often(verdict.trick)}"
    if not 0 <= need(view) <= len(view.hand):
        return Hint(move, f"{trick}; your bid can no longer be made")
    return Hint(move, f"{trick}; your bid is then made {how_often(verdict.made)}")
