"""What one reader may know of a table. Screens are drawn from this, and never see the cards."""

from dataclasses import dataclass
from datetime import date
from typing import cast

from bot.games.cards import Cards
from bot.games.moves import Move
from bot.games.options import Options
from bot.games.rules import Outcome, View
from bot.store.setup import Seat, Setup
from bot.tables import ledger, taps
from bot.tables.position import Position
from bot.tables.table import Table
from bot.tables.timing import Timing
from bot.ui import words
from bot.ui.presenter import ShownGame

COMPUTER = " 🤖"


@dataclass(frozen=True, slots=True)
class Sight:
    game: ShownGame
    setup: Setup  # without a daily deal's decks
    options: Options
    timing: Timing
    view: View | None  # None before the deal
    seen: int  # the log as far as this seat's own latest move, or else the deal
    automatic: bool  # the awaited card is a last one, which plays itself
    deals: int
    previous: Outcome | None
    unrated: str | None
    deadline: float | None
    closing: float | None
    news: str | None
    day: date | None  # of a daily deal
    queued: Move | None
    unplayable: Move | None
    picks: Cards | None

    @classmethod
    def of(cls, table: Table, timing: Timing, seat: int | None = None) -> "Sight":
        position, setup = table.position, table.setup
        seated = seat is not None and position.match is not None
        return cls(
            game=game_of(position),
            setup=setup.but(daily=None) if setup.daily else setup,
            options=position.options,
            timing=timing,
            view=position.match.view(seat) if position.match else None,
            seen=0 if position.match is None or seat is None else position.moved_at[seat] + 1,
            automatic=any(position.dealt.last_card(awaited) for awaited in position.waiting),
            deals=position.deals,
            previous=position.previous,
            unrated=ledger.why_unrated(position) if setup.seats else None,
            deadline=timing.deadline(table),
            closing=timing.closing(table),
            news=table.news,
            day=setup.daily.day if setup.daily else None,
            queued=None if seat is None else table.queued.get(seat),
            unplayable=None if seat is None else table.unplayable.get(seat),
            picks=taps.picks(table, seat) if seated and seat is not None else None,
        )

    @property
    def names(self) -> list[str]:
        return [name_of(seat) for seat in self.setup.seats]


def game_of(position: Position) -> ShownGame:
    return cast(ShownGame, position.game)  # the catalog holds no other kind


def name_of(seat: Seat) -> str:
    return seat.name + COMPUTER if seat.user is None else words.plain(seat.name)
