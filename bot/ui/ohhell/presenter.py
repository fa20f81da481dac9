"""Oh Hell's share of the table and the panel."""

from bot.games import moves
from bot.games.cards import Card, in_order, rank_of, suit_of
from bot.games.ohhell import rules as game
from bot.games.ohhell.view import OhHellView
from bot.games.tricks import Trick
from bot.ui import words
from bot.ui.move_buttons import MoveButtons
from bot.ui.ohhell.teaching import rules as rules
from bot.ui.presenter import Names, Progress
from bot.ui.screen import Button, Buttons, in_rows, key

PITCH = "Bid exactly how many tricks you will take. No more, no fewer."
DEALS_BECAUSE = "drew the highest card"
BOTH_FIT = 13  # the largest hand whose cards and bids fit in one message


def heading(view: OhHellView) -> str:
    return f"Hand {view.standing.hands + 1} of {len(view.options.hand_sizes(view.players))}"


def situation(view: OhHellView, names: Names) -> list[str]:
    trump = f"Trump **{words.suit(view.trump)}**" if view.trump else "**No trump**"
    turned = f" ({words.card(view.turned)} turned)" if view.turned else ""
    tricks = words.count(view.size, "trick")
    if view.options.bidding == "at_once" and not view.playing:
        return [trump + turned, f"{tricks} · bids stay secret until all are in"]
    total = sum(bid or 0 for bid in view.bids)
    if not view.playing:
        return [trump + turned, f"{tricks} · bids total {total} so far"]
    over = total - view.size
    balance = f"{abs(over)} {'over' if over > 0 else 'under'}" if over else "even"
    return [trump + turned, f"{tricks} · bids total {total} ({balance})"]


def turned(view: OhHellView) -> Card | None:
    return view.turned


def task(view: OhHellView) -> str:
    if not view.playing:
        return "bid"
    return "play" if view.trick.cards else "lead"


def progress(view: OhHellView, seat: int) -> Progress:
    bid = view.bids[seat]
    if bid is None:
        sealed = view.options.bidding == "at_once" and seat not in view.waiting
        return Progress("has bid", "has bid") if sealed else Progress("no bid yet", "")
    if not view.playing:
        return Progress(f"bid **{bid}**", f"bid {bid}")
    won = view.won[seat]
    return Progress(f"bid **{bid}**, took **{won}**", f"{won} of {bid}", won == bid)


def best_card(view: OhHellView, trick: Trick) -> Card:
    return game.best_card(trick.cards, view.trump)


def surprise(view: OhHellView, trick: Trick) -> str | None:
    best = best_card(view, trick)
    if suit_of(best) != suit_of(trick.cards[0]):
        return "a trump beats the suit led"
    outranked = any(rank_of(card) > rank_of(best) for card in trick.cards)
    return "another suit cannot win unless it is trump" if outranked else None


def result(view: OhHellView, names: Names) -> list[str]:
    assert view.outcome is not None
    totals = view.outcome.standing.scores
    return [
        f"{'✅' if line.made else '❌'} **{names[seat]}** bid {line.bid}, took {line.tricks}: "
        f"{words.scored(line.points, totals[seat])}"
        for seat, line in sorted(enumerate(view.outcome.lines), key=lambda each: -totals[each[0]])
    ]


def private(view: OhHellView, names: Names) -> list[str]:
    if view.blind:
        others = " · ".join(f"{names[seat]} {words.card(card)}" for seat, card in view.foreheads)
        return [f"Your card is on your forehead, and plays itself. You see: {others or 'no more'}"]
    if view.playing:
        return []
    lines = [f"## {words.cards(view.hand)}"]
    if view.seat in view.waiting and len(view.legal) == view.size:
        hooked = next(bid for bid in range(view.size + 1) if f"bid {bid}" not in view.legal)
        lines.append(
            f"-# As dealer you may not bid {hooked}: the bids may not add up to {view.size}."
        )
    return lines


def controls(view: OhHellView, buttons: MoveButtons) -> list[Buttons]:
    assert view.seat is not None
    dealt, mine = in_order(view.hand + view.played), view.bids[view.seat]
    if view.begun:
        return [] if view.blind else buttons.cards(dealt)
    bids = in_rows([buttons.move(str(n), f"bid {n}", n == mine) for n in range(view.size + 1)])
    if view.size <= BOTH_FIT:
        return [*buttons.cards(dealt), *bids]
    if mine is None:
        return bids
    if not any(moves.verb_of(move) == "bid" for move in view.legal):
        return [*buttons.cards(dealt), (buttons.spent("Change bid", "bids"),)]
    if buttons.swapped:
        return [*bids, (Button("Keep my bid", key("swap", buttons.game_id, False)),)]
    swap = Button("Change bid", key("swap", buttons.game_id, True))
    return [*buttons.cards(dealt, may_queue=False), (swap,)]
