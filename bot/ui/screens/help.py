"""`/cardnight help`: three lines, and buttons."""

from collections.abc import Iterable

from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Screen, Style, key, lines


def help_screen(games: Iterable[ShownGame], in_server: bool) -> Screen:
    games = list(games)
    pitches = [f"**{game.title}.** {game.presenter.PITCH}" for game in games]
    preferences = (Button("Preferences", key("preferences")),)
    if not in_server:
        where = "To play, type `/cardnight help` in a server."
        return Screen(lines(pitches, where), (preferences,))
    rows = (
        (
            Button(f"Start {game.title}", key("start", game.key), Style.MAIN),
            Button("Learn", key("learn", game.key)),
            Button("Rules", key("rules", game.key)),
            Button("Practice", key("practice", game.key)),
            Button("Daily deal", key("daily.play", game.key)),
        )
        for game in games
    )
    lost = "-# Lost your cards? `/hand`. Lost the table? `/table show`."
    return Screen(lines(pitches, lost), (*rows, preferences))
