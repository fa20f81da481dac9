"""Beginning, describing and ending a season."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.model import days
from bot.store.seasons import Season
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Colour, Screen, Style, key, lines

LONGEST_NAME = 24  # it travels in a button's id


class Champions(NamedTuple):
    names: Sequence[str]  # several if their records are equal
    how: str


def label(season: Season) -> str:
    """For a menu, where Discord reads no markup."""
    return words.label(season.name, LONGEST_NAME) if season.name else f"Season {season.number}"


def title(season: Season) -> str:
    return words.plain(season.name, LONGEST_NAME) if season.name else f"Season {season.number}"


def last_day(season: Season) -> str | None:
    day = season.last_day
    return f"Its last day is {days.spoken(day)} {day.year}." if day else None


def crowned(champions: Champions | None) -> str | None:
    if champions is None:
        return None
    who = words.listed([f"**{words.plain(name)}**" for name in champions.names])
    return f"👑 {who} {'are champions' if champions.names[1:] else 'is champion'}, {champions.how}."


def offer(game: ShownGame, current: Season, name: str | None, until: date | None) -> Screen:
    following = Season(current.number + 1, name, until)
    details = (until or "none", name or "")
    buttons = [
        Button(
            f"Begin season {following.number}",
            key("season.begin", game.key, following.number, *details),
            Style.DANGER,
        ),
        Button("Not now", key("dismiss")),
    ]
    if name or until:
        describe = key("season.describe", game.key, current.number, *details)
        buttons.insert(1, Button("Use for the season under way", describe))
    text = lines(
        f"### End {title(current)} of {game.title}, and begin {title(following)}?",
        last_day(following),
        "Ratings, runs of wins and the party league start afresh, and this channel is told. "
        f"{title(current)} stays in the leaderboard's menu. **This cannot be undone.**",
        None if name or until else "-# The command can also give a season a name and a last day.",
    )
    return Screen(text, (tuple(buttons),), Colour.WARNING)


def turned(
    game: ShownGame, ended: Season, champions: Champions | None, begun: Season, by: str | None
) -> Screen:
    who = f"{words.plain(by)} has begun **{title(begun)}**" if by else f"**{title(begun)}** begins"
    text = lines(
        f"## {title(ended)} of {game.title} is over",
        crowned(champions),
        f"{who}, and ratings start afresh.",
        last_day(begun),
    )
    return Screen(text, (_board(game),), Colour.YOUR_TURN)


def described(game: ShownGame, season: Season, by: str) -> Screen:
    text = lines(
        f"### {game.title} · {title(season)}",
        f"{words.plain(by)} has changed the season under way. Its results stand.",
        last_day(season),
    )
    return Screen(text, (_board(game),))


def _board(game: ShownGame) -> tuple[Button]:
    return (Button("Leaderboard", key("board.open", game.key)),)
