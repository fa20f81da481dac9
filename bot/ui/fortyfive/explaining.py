"""Why a trick of Forty-Five went as it did, and how a hand was scored."""

from bot.games.cards import rank_of, suit_of
from bot.games.fortyfive.auction import TOP_BID
from bot.games.fortyfive.ranking import ACE_OF_HEARTS
from bot.games.fortyfive.scoring import BONUS, TRICK, highest_trump
from bot.games.fortyfive.view import FortyFiveView
from bot.games.tricks import Trick
from bot.ui import words
from bot.ui.presenter import Names

_TOP_TRUMPS = (
    "the 5 is the top trump",
    "the jack is the second-best trump",
    "the ace of hearts is always the third-best trump",
)


def surprise(view: FortyFiveView, trick: Trick) -> str | None:
    ranks = view.ranking
    best = ranks.best(trick.cards)
    beaten = [card for card in trick.cards if card != best]
    rivals = [card for card in beaten if ranks.suit_of(card) == ranks.suit_of(best)]
    higher = [card for card in rivals if rank_of(card) >= rank_of(best)]
    odd_ace = best == ACE_OF_HEARTS and view.trump != "H"
    if ranks.is_trump(best) and ranks.place(best) < len(_TOP_TRUMPS) and (higher or odd_ace):
        return _TOP_TRUMPS[ranks.place(best)]
    upside_down = view.options.low_in_black and suit_of(best) in "SC"
    if any(card[0] != "A" for card in higher):
        return "in black, the lower number wins"
    if higher:
        return f"a plain ace ranks {'below the jack' if upside_down else 'lowest'}"
    if ranks.suit_of(best) != ranks.suit_of(trick.cards[0]):
        return "a trump beats the suit led"
    if not ranks.is_trump(best) and any(rank_of(card) > rank_of(best) for card in beaten):
        return "another suit cannot win unless it is trump"
    return None


def result(view: FortyFiveView, names: Names) -> list[str]:
    assert view.outcome is not None
    if not view.outcome.lines:
        return ["Everyone passed, so the hand is thrown in and the deal moves on."]
    best = highest_trump(view.ranking, view.tricks, view.players)
    bonus = (
        f"Best trump: {words.card(best[1])}, {names[best[0]]}" if best else "No trump was played"
    )
    sides = [[s for s, its in enumerate(view.sides) if its == side] for side in set(view.sides)]
    return [*(_arithmetic(view, names, seats) for seats in sides), f"-# {bonus}"]


def _arithmetic(view: FortyFiveView, names: Names, seats: list[int]) -> str:
    assert view.outcome is not None
    line, bid = view.outcome.lines[seats[0]], view.auction.bid
    tricks = sum(view.won[seat] for seat in seats)
    took = f"{words.count(tricks, 'trick')} × {TRICK}"
    if line.taken > tricks * TRICK:
        took += f" + {BONUS} for the best trump"
    sign, verdict = "▫️", ""
    if view.auction.bidder in seats and line.taken < bid:
        sign, verdict = "❌", f", short of the bid of {bid}"
    elif view.auction.bidder in seats:
        doubled = bid == TOP_BID and line.points > bid
        sign, verdict = "✅", ", and 30 made scores 60" if doubled else f", making the bid of {bid}"
    elif line.points != line.taken:
        verdict = ", but only the bidder may go out"
    who = " & ".join(names[seat] for seat in seats)
    total = view.outcome.standing.scores[seats[0]]
    return f"{sign} **{who}** {words.scored(line.points, total)}\n-# {took} = {line.taken}{verdict}"
