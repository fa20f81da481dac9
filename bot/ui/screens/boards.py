"""Leaderboards."""

from collections.abc import Mapping

from bot.model.results import Category
from bot.store.boards import PAGE, Board, Entry, Order, Page
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Choice, Menu, Screen, key, lines

_ORDERS = {
    Order.RATING: "By rating",
    Order.WINS: "By wins",
    Order.BIDS: "By share of bids made",
    Order.PARTNERS: "By partnership",
}


def leaderboard(
    game: ShownGame,
    board: Board,
    page: Page,
    number: int,
    periods: Mapping[str, str],
    orders: list[Order],
) -> Screen:
    def to(kind: Category = board.kind, at: int = 0) -> str:
        return key("board.page", game.key, kind, board.period, board.order, at)

    practice = board.kind is Category.PRACTICE
    other = Category.TABLE if practice else Category.PRACTICE
    pages = max(1, -(-page.total // PAGE))
    own = [] if page.own is None or page.own in page.entries else ["⋯", _entry(page.own, True)]
    empty = f"No games here yet. Start one with `/{game.key} start`."
    provisional = any(entry.form and entry.form.provisional for entry in page.entries)
    text = lines(
        f"### 🏆 {game.title} · {'Practice' if practice else 'Leaderboard'}",
        "-# Games of one person against computers." if practice else None,
        [_entry(entry, entry == page.own) for entry in page.entries] or empty,
        own,
        f"-# Page {number + 1} of {pages}."
        f"{' A ? marks a provisional rating.' if provisional else ''}",
    )
    buttons = (
        Button("◀", to(at=number - 1), enabled=number > 0),
        Button("▶", to(at=number + 1), enabled=number + 1 < pages),
        Button("Main board" if practice else "Practice board", to(other)),
    )
    by = (Choice(_ORDERS[order], order, chosen=order is board.order) for order in orders)
    during = (
        Choice(title, period, chosen=period == board.period) for period, title in periods.items()
    )
    menus = (
        Menu(key("board.order", game.key, board.kind, board.period), "Order", tuple(by)),
        Menu(key("board.period", game.key, board.kind, board.order), "Period", tuple(during)),
    )
    return Screen(text, (buttons, *menus))


def _entry(entry: Entry, own: bool) -> str:
    tally, form = entry.tally, entry.form
    rating = f" · {form.rating}{'?' if form.provisional else ''}" if form else ""
    names = " & ".join(map(words.plain, entry.names))
    bids = f" · {words.share(tally.made, tally.bids)} of bids made" if tally.bids else ""
    return (
        f"{words.medal(entry.place)} **{names}**{' (you)' if own else ''}{rating}\n"
        f"-# {words.count(tally.games, 'game')} · {words.count(tally.wins, 'win')}"
        f" · {tally.points / tally.hands:.1f} a hand{bids}"
    )
