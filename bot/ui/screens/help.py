"""`/cardnight help`: three lines, and buttons."""

from collections.abc import Iterable

from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Screen, Style, key, lines

_FOR_EACH_GAME = (
    ("Start {}", "start", Style.MAIN),
    ("Learn {}", "learn", Style.PLAIN),
    ("Practice {}", "practice", Style.PLAIN),
    ("Daily {}", "daily.play", Style.PLAIN),
    ("{} rules", "rules", Style.PLAIN),
)


def help_screen(games: Iterable[ShownGame], in_server: bool) -> Screen:
    games = list(games)
    pitches = [f"**{game.title}.** {game.presenter.PITCH}" for game in games]
    preferences = (Button("Preferences", key("preferences")),)
    if not in_server:
        where = "To play, type `/cardnight help` in a server."
        return Screen(lines(pitches, where), (preferences,))
    rows = (
        tuple(Button(label.format(game.title), key(handler, game.key), style) for game in games)
        for label, handler, style in _FOR_EACH_GAME
    )
    party = " or ".join(f"`/{game.key} party`" for game in games)
    lost = f"-# Lost your cards? `/hand`. Lost the table? `/table show`. A roomful? {party}."
    return Screen(lines(pitches, lost), (*rows, preferences))
