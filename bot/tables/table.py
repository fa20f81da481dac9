"""A table in memory: its committed state, and what is not worth keeping over a restart."""

import asyncio
import random
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.games.cards import Cards
from bot.model.setup import Posted, Presence, Setup
from bot.tables.state import TableState


class Turn(NamedTuple):
    began: float
    dither: float  # 0 to 1: varies an automatic play's pause, so that it betrays nothing


@dataclass(eq=False, slots=True)
class Table:
    state: TableState
    posted: Posted
    changed_at: float
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    doubtful: bool = False  # a write failed, so the store may know better than memory
    told: bool = False  # the channel has been shown how it ended, or cannot be
    news: str | None = None  # for everyone to read, until the next deal
    turns: dict[int, Turn] = field(default_factory=dict)  # for each awaited seat
    picks: dict[int, Cards] = field(default_factory=dict)  # to discard
    alerts: set[int] = field(default_factory=set)  # seats whose alert should be showing
    alerted: set[int] = field(default_factory=set)  # those alerted in this run of decisions

    def __post_init__(self) -> None:
        self.restart_clock(self.changed_at)
        self.alerts = set(self.posted.alerts).intersection(self.turns)
        self.alerted = set(self.alerts)

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def id(self) -> str:
        return self.state.setup.id

    def restart_clock(self, now: float) -> None:
        """After a time in which nobody could move, so that nobody is timed out for it."""
        self.changed_at = now
        self.turns = {seat: Turn(now, random.random()) for seat in self.state.waiting}

    def advance(self, after: TableState, now: float) -> None:
        """Swap in a committed state."""
        before, self.state, self.changed_at = self.state, after, now
        new_deal = before.match is None or after.dealt_at != before.dealt_at
        moved = {seat for seat, at in enumerate(after.moved_at) if at >= before.length}
        gone = {at for at, seat in enumerate(after.setup.seats) if seat.presence is Presence.LEFT}
        for seat in moved | gone:
            self.picks.pop(seat, None)
        if new_deal:
            self.news = None

        def same_turn(seat: int) -> bool:
            same_sitter = after.setup.seats[seat].attended == before.setup.seats[seat].attended
            return same_sitter and seat not in moved and after.setup.pace is before.setup.pace

        kept = {seat: turn for seat, turn in self.turns.items() if same_turn(seat)}
        self.turns = {seat: kept.get(seat) or Turn(now, random.random()) for seat in after.waiting}
        self.alerts &= kept.keys() & self.turns.keys()
        between_deals = after.match is not None and after.match.outcome is not None
        self.alerted &= moved if between_deals else self.turns.keys()
        if after.setup.pace is not before.setup.pace:
            self.alerted.clear()
