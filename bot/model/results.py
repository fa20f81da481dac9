"""The facts of a finished game, from which ratings and statistics are worked out."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

RATED_TRICKS = 15  # a shorter game says too little about skill


class Category(StrEnum):
    TABLE = "table"  # two people or more
    PRACTICE = "practice"
    DAILY = "daily"


class Result(NamedTuple):
    """One person's game. Computers have none."""

    seat: int
    person: int
    side: int
    score: int
    place: int  # from 1, among all the sides
    won: bool
    walked_out: bool

    @property
    def rank(self) -> tuple[bool, int]:
        """Lower is better. Whoever walked out is behind all who stayed."""
        return self.walked_out, self.place


class Finish(NamedTuple):
    game_id: str
    guild: int
    game: str
    kind: Category
    rated: bool  # as the lobby promised
    early: bool
    at: int
    day: date | None
    results: tuple[Result, ...]
    names: tuple[str, ...]  # one for each result
