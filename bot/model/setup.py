"""A table's setup: all about it but the cards."""

import hashlib
from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, NamedTuple, Self, TypedDict, Unpack

from pydantic import AliasChoices, BeforeValidator, Field

from bot.games.moves import Move
from bot.games.options import Value
from bot.games.rules import Draw, Standing
from bot.model import kinds
from bot.model.kinds import Kind
from bot.model.stored import Stored

FORGOTTEN = "A former player"


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"
    CANCELLED = "cancelled"


class Pace(StrEnum):
    LIVE = "live"
    RELAXED = "relaxed"
    SLOW = "slow"

    def faster_than(self, other: "Pace") -> bool:
        return list(Pace).index(self) < list(Pace).index(other)


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # missed two moves running
    LEFT = "left"


class Person(NamedTuple):
    id: int  # negative once they have asked to be forgotten
    name: str


class SeatChanges(TypedDict, total=False):
    name: str
    user: int | None
    owner: Person | None
    team: int | None
    presence: Presence
    misses: int
    autoplay: bool
    wants: Pace | None


class Seat(Stored):
    name: str
    user: int | None = None  # None for a computer
    owner: Person | None = None  # who was dealt in; the result is theirs
    team: int | None = None
    presence: Presence = Presence.HERE
    misses: int = 0
    autoplay: bool = False
    wants: Pace | None = None  # the pace that they last chose during the game

    def but(self, **changes: Unpack[SeatChanges]) -> Self:
        return self._but(changes)

    @property
    def attended(self) -> bool:
        return self.user is not None and self.presence is Presence.HERE

    @property
    def walked_out(self) -> bool:
        """Whether the person who was dealt in has gone."""
        return self.owner is not None and (
            self.presence is Presence.LEFT or self.user != self.owner.id
        )


class Queued(NamedTuple):
    seen: int  # it lapses when its seat next moves, as a button does
    move: Move


class SetupChanges(TypedDict, total=False):
    channel: int | None
    kind: Kind
    options: Mapping[str, Value]
    saved_as: str | None
    seats: tuple[Seat, ...]
    starter: int | None
    stage: Stage
    pace: Pace
    dealt_pace: Pace
    level: str
    draw: Draw | None
    votes: tuple[int, ...]
    past_seats: tuple[tuple[int, int], ...]
    barred: tuple[str, ...]
    idle_since: int
    queued: Mapping[int, Queued]


class Setup(Stored):
    id: str
    guild: int
    channel: int | None  # None for a private game, and for a game whose channel is gone
    game: str
    options: Mapping[str, Value]
    saved_as: str | None = Field(None, validation_alias=AliasChoices("saved_as", "house"))
    kind: Annotated[Kind, BeforeValidator(kinds.as_stored)] = Field(
        kinds.ORDINARY, validation_alias=AliasChoices("kind", "daily")
    )
    seats: tuple[Seat, ...]
    starter: int | None = None
    stage: Stage = Stage.LOBBY
    pace: Pace = Pace.LIVE
    dealt_pace: Pace = Pace.LIVE
    level: str = "medium"
    draw: Draw | None = None
    votes: tuple[int, ...] = ()  # to finish early
    past_seats: tuple[tuple[int, int], ...] = ()  # (user, seat) for those since replaced
    barred: tuple[str, ...] = ()  # stamps of people who were forgotten while the game went on
    idle_since: int = 0
    queued: Mapping[int, Queued] = {}  # by seat

    def but(self, **changes: Unpack[SetupChanges]) -> Self:
        return self._but(changes)

    def without_cards(self) -> Self:
        """As screens may have it."""
        if not (self.queued or self.kind.decks):
            return self
        return self.but(queued={}, kind=self.kind.without_cards())

    @property
    def open(self) -> bool:
        return self.stage not in (Stage.OVER, Stage.CANCELLED)

    @property
    def people(self) -> set[int]:
        """Everyone whom the setup mentions."""
        now = {seat.user for seat in self.seats if seat.user is not None}
        return now | {user for user, _ in self.past_seats}

    def seat_of(self, user: int) -> int | None:
        return next((place for place, seat in enumerate(self.seats) if seat.user == user), None)

    def with_seat(self, place: int, **changes: Unpack[SeatChanges]) -> Self:
        seat = self.seats[place].but(**changes)
        return self.but(seats=(*self.seats[:place], seat, *self.seats[place + 1 :]))

    def stamp(self, user: int) -> str:
        return hashlib.sha256(f"{self.id} {user}".encode()).hexdigest()

    def without(self, user: int, alias: int) -> Self:
        """With no trace of the person. Their seat remains, as one whose owner has left."""
        setup = self
        for place, seat in enumerate(self.seats):
            if seat.user == user:
                setup = setup.with_seat(place, user=alias, name=FORGOTTEN, presence=Presence.LEFT)
            if seat.owner and seat.owner.id == user:
                setup = setup.with_seat(place, owner=Person(alias, FORGOTTEN))
        return setup.but(
            starter=None if self.starter == user else self.starter,
            votes=tuple(voter for voter in self.votes if voter != user),
            past_seats=tuple(past for past in self.past_seats if past[0] != user),
        )


class Checkpoint(Stored):
    """How a game stood before its latest deal."""

    standing: Standing
    deals: int


class PostedChanges(TypedDict, total=False):
    message: int | None
    alerts: Mapping[int, tuple[int, int]]
    pictures: bool


class Posted(Stored):
    """The table's messages in Discord, so that a restart carries on with the same ones."""

    message: int | None = None
    alerts: Mapping[int, tuple[int, int]] = {}  # seat: (channel, message)
    pictures: bool = False

    def but(self, **changes: Unpack[PostedChanges]) -> Self:
        return self._but(changes)
