"""Forty-Five's share of the table and the panel."""

from bot.games import moves
from bot.games.cards import SUITS, Card, Cards
from bot.games.fortyfive.auction import BIDS
from bot.games.fortyfive.options import HAND_SIZE
from bot.games.fortyfive.ranking import ACE_OF_HEARTS
from bot.games.fortyfive.scoring import BONUS, TRICK
from bot.games.fortyfive.view import FortyFiveView, Phase
from bot.games.tricks import Trick
from bot.ui import words
from bot.ui.fortyfive.explaining import result as result
from bot.ui.fortyfive.explaining import surprise as surprise
from bot.ui.fortyfive.teaching import rules as rules
from bot.ui.move_buttons import MoveButtons
from bot.ui.presenter import Names, Progress
from bot.ui.screen import ROW, Button, Buttons, in_rows

PITCH = "Bid for the right to name trump, then take what you bid. The 5 of trump is the best card."
DEALS_BECAUSE = "got the first jack"
TRUMP_MARK = "★"


def heading(view: FortyFiveView) -> str:
    return f"Hand {view.standing.hands + 1}, to {view.options.target}"


def situation(view: FortyFiveView, names: Names) -> list[str]:
    auction = view.auction
    if auction.bidder is None:
        return ["No bid yet"]
    held = auction.held is not None and auction.bidder == view.standing.dealer
    bid = f"{names[auction.bidder]} {'holds' if held else 'bid'} **{auction.bid}**"
    if view.trump is None:
        return [f"High bid: {bid}"]
    contract = f"Trump **{words.suit(view.trump)}** · {bid}"
    if not view.tricks:
        return [contract]
    side = view.sides[auction.bidder]
    tricks = sum(won for won, its in zip(view.won, view.sides, strict=True) if its == side)
    return [contract, f"-# {TRICK * tricks} of {auction.bid} so far; the best trump adds {BONUS}"]


def turned(view: FortyFiveView) -> Card | None:
    return None


def task(view: FortyFiveView) -> str:
    if view.phase is Phase.PLAY:
        return "play" if view.trick.cards else "lead"
    return {Phase.AUCTION: "bid", Phase.TRUMP: "name trump", Phase.DISCARD: "discard"}[view.phase]


def progress(view: FortyFiveView, seat: int) -> Progress:
    if view.phase is Phase.PLAY:
        won = view.won[seat]
        bid = f"bid {view.auction.bid} · " if seat == view.auction.bidder else ""
        brief = f"{bid}{won}" if bid else words.count(won, "trick")
        return Progress(f"drew {view.drew[seat]}, took **{won}**", brief)
    if view.phase is Phase.DISCARD:
        doing = "discarding" if seat in view.waiting else "ready"
        return Progress(doing, doing)
    call = _last_call(view, seat)
    return Progress({"": "no bid yet", "pass": "passed", "hold": "held"}.get(call, call), call)


def best_card(view: FortyFiveView, trick: Trick) -> Card:
    return view.ranking.best(trick.cards)


def private(view: FortyFiveView, names: Names) -> list[str]:
    if view.trump is None:
        advice = "-# Bid the points that your side will take: 5 a trick, 5 for the best trump."
        return [
            f"## {words.cards(view.hand)}",
            *([advice] if view.phase is Phase.AUCTION else []),
            f"-# Best trumps in any suit: 5 J {words.card(ACE_OF_HEARTS)} A K Q",
        ]
    ranks = (c[0] if c[1] == view.trump else words.card(c) for c in view.ranking.trumps)
    lines = [
        f"-# {TRUMP_MARK} Trumps, best first: " + " ".join(r.replace("T", "10") for r in ranks)
    ]
    if view.phase is Phase.DISCARD and view.thrown is None:
        kitty = f"From the kitty: {words.cards(view.kitty)}. " if view.kitty else ""
        lines.append(f"{kitty}Cards marked ✕ will be replaced. Tap a card to change its mark.")
    return lines


def controls(view: FortyFiveView, buttons: MoveButtons) -> list[Buttons]:
    if view.trump is None:
        return [*buttons.cards(view.hand), *_calls(view, buttons), _suits(view, buttons)]
    ranks = view.ranking

    def mark(card: Card) -> str:
        return TRUMP_MARK if ranks.is_trump(card) else ""

    if view.begun:
        return buttons.cards(ranks.sort(view.hand + view.played), mark)
    named = [_suits(view, buttons)] if view.seat == view.auction.bidder else []
    if buttons.picks is not None:
        picking = in_rows([buttons.pick(card, mark(card)) for card in ranks.sort(view.hand)])
        return [*picking, (_discard(view, buttons, buttons.picks),), *named]
    done = buttons.spent(f"Discarded {len(view.thrown or ())}", "discard")
    return [*buttons.cards(ranks.sort(view.hand), mark), (done,), *named]


def _last_call(view: FortyFiveView, seat: int | None) -> str:
    return next((call for who, call in reversed(view.auction.calls) if who == seat), "")


def _calls(view: FortyFiveView, buttons: MoveButtons) -> list[Buttons]:
    """Always two rows, so that the suits below them keep their place under any rules."""
    made = None if view.seat in view.waiting else _last_call(view, view.seat)
    may_hold = view.options.hold and view.seat == view.standing.dealer
    calls = [f"bid {n}" for n in BIDS if n >= view.options.min_bid]
    rows = (calls[:ROW], [*calls[ROW:], "pass", *(["hold"] if may_hold else [])])
    return [tuple(buttons.move(c.split()[-1].title(), c, c == made) for c in row) for row in rows]


def _suits(view: FortyFiveView, buttons: MoveButtons) -> Buttons:
    return tuple(buttons.move("", f"trump {suit}", suit == view.trump, face=suit) for suit in SUITS)


def _discard(view: FortyFiveView, buttons: MoveButtons, picks: Cards) -> Button:
    kept = len(view.hand) - len(picks)
    if kept > HAND_SIZE:
        label = f"Mark {kept - HAND_SIZE} more"
    elif kept < view.options.keep:
        label = "Keep at least one"
    else:
        label = f"Discard {len(picks)}, draw {HAND_SIZE - kept}" if picks else "Keep all five"
    return buttons.move(label, moves.discard(picks))
