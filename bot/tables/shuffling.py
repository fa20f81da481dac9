"""Shuffling, with the operating system's randomness, so that no deck can be foretold."""

import secrets
from collections.abc import Iterator, Sequence
from typing import TypeVar

from bot.games.cards import PACK, Cards

T = TypeVar("T")


def shuffled(things: Sequence[T]) -> tuple[T, ...]:
    return tuple(secrets.SystemRandom().sample(things, len(things)))


def deck() -> Cards:
    return shuffled(PACK)


def decks() -> Iterator[Cards]:
    while True:
        yield deck()
