"""Wording and buttons that several of a party's screens share."""

from collections.abc import Iterable, Sequence

from bot.model.party import Party, Placing
from bot.parties import evening
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Style, key

LONGEST_LIST = 2800  # characters, of the 4,000 that a message may have


def title(game: ShownGame) -> str:
    return f"{game.title} party"


def round_of(party: Party) -> str:
    return f"round {len(party.dealt)} of {party.rounds}"


def next_round(party: Party, pause: float) -> str:
    starts = words.when(party.since + evening.BREAK_BEATS * pause)
    return f"Round {len(party.dealt) + 1} of {party.rounds} starts {starts}."


def name(party: Party, user: int | None) -> str:
    guest = None if user is None else party.guest(user)
    return words.plain(guest.name) if guest else "a computer"


def names(party: Party, users: Iterable[int | None], most: int = 64) -> str:
    return words.listed(fitted([name(party, user) for user in users], most))


def fitted(parts: Sequence[str], most: int = 64) -> list[str]:
    """As many as there is room for, and then how many more there are."""
    shown = list(parts[:most])
    while sum(len(part) + 2 for part in shown) > LONGEST_LIST:
        shown.pop()
    return [*shown, f"{len(parts) - len(shown)} more"] if len(shown) < len(parts) else shown


def halves(half_points: int) -> str:
    whole, half = divmod(half_points, 2)
    return f"{whole or ''}½" if half else str(whole)


def points(half_points: int) -> str:
    return f"{halves(half_points)} point{'' if half_points in (1, 2) else 's'}"


def line(party: Party, placing: Placing) -> str:
    return (
        f"{words.medal(placing.place)} {name(party, placing.user)} "
        f"**{halves(placing.half_points)}** ({words.signed(placing.margin)})"
    )


def im_in(party: Party) -> Button:
    return Button("I'm in", key("party.in", party.id), Style.CHOSEN)


def im_out(party: Party) -> Button:
    return Button("I'm out", key("party.out", party.id))


def start_now(party: Party) -> Button:
    return Button("Start now", key("party.start", party.id), Style.MAIN)


def organise(party: Party) -> Button:
    return Button("Organise", key("party.organise", party.id))


def partner(party: Party) -> list[Button]:
    button = Button("Choose a partner", key("party.partners", party.id))
    return [button] if party.fixed_partners else []
