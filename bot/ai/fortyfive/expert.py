"""Forty-Five's expert, and the reasons that it gives."""

from bot.ai.computer import Hint
from bot.ai.expert import Expert, Verdict, how_often
from bot.ai.fortyfive.blunders import sound_moves
from bot.ai.fortyfive.position import position
from bot.games import moves
from bot.games.fortyfive.options import HAND_SIZE
from bot.games.fortyfive.rules import KEY
from bot.games.fortyfive.view import FortyFiveView, Phase
from bot.games.moves import Move

EXPERT = Expert(KEY, position, sound_moves, sound_moves)


def hint(view: FortyFiveView) -> Hint:
    if len(view.legal) == 1:
        only = "card that you may play" if view.playing else "call that you may make"
        return Hint(view.legal[0], f"the only {only}")
    verdicts = EXPERT.verdicts(view)
    move, verdict = next(iter(verdicts.items()))
    if view.phase is Phase.AUCTION:
        return Hint(move, _why_call(view, move, verdicts))
    if view.phase is Phase.TRUMP:
        return Hint(move, _fate_of_bid(view, verdict))
    if view.phase is Phase.PLAY:
        return Hint(move, f"{_fate_of_trick(view, move, verdict)}; {_fate_of_bid(view, verdict)}")
    if len(verdicts) == 1:
        return Hint(move, "keeps five trumps")
    draws = HAND_SIZE - len(view.hand) + len(moves.cards_of(move))
    return Hint(move, f"draws {draws or 'no cards'}; {_fate_of_bid(view, verdict)}")


def _our_bid(view: FortyFiveView) -> bool:
    assert view.seat is not None
    bidder = view.auction.bidder
    return bidder is not None and view.sides[bidder] == view.sides[view.seat]


def _why_call(view: FortyFiveView, call: Move, verdicts: dict[Move, Verdict]) -> str:
    if call != "pass":
        return f"made {how_often(verdicts[call].made)} when it wins the auction"
    if _our_bid(view):
        return "leaves the bid with your partner"
    cheapest = view.legal[1]
    named = "a hold" if cheapest == "hold" else f"a bid of {moves.number_of(cheapest)}"
    return f"{named} would be made {how_often(verdicts[cheapest].made)}, and passing is worth more"


def _fate_of_trick(view: FortyFiveView, move: Move, verdict: Verdict) -> str:
    assert view.seat is not None
    alone = view.sides.count(view.sides[view.seat]) == 1
    table = (*view.trick.cards, *moves.cards_of(move))
    takes, loses = ("takes", "loses") if alone else ("your side takes", "your side loses")
    ahead = (view.trick.leader + table.index(view.ranking.best(table))) % view.players
    if len(table) < view.players and (ahead == view.seat or not alone):
        return f"{takes} this trick {how_often(verdict.trick)}"
    return f"{takes if view.sides[ahead] == view.sides[view.seat] else loses} this trick"


def _fate_of_bid(view: FortyFiveView, verdict: Verdict) -> str:
    if _our_bid(view):
        return f"your bid of {view.auction.bid} is made {how_often(verdict.made)}"
    return f"their bid of {view.auction.bid} fails {how_often(1 - verdict.made)}"
