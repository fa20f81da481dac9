"""The screens of `/cardnight`: help, preferences, settings and privacy."""

from collections.abc import Iterable

from bot.model.choices import Alerts, Preferences, Settings
from bot.tables.timing import Timing
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, ChannelMenu, Choice, Colour, Menu, Screen, Style, key, lines
from bot.ui.screens.lobby import pace_menu

_ALERTS = {
    Alerts.CHANNEL: "Ping me in the channel",
    Alerts.DM: "Send me a direct message",
    Alerts.NONE: "Never alert me",
}


def help_(games: Iterable[ShownGame]) -> Screen:
    games = list(games)
    first = games[0].key
    text = lines(
        "## Card Night",
        (f"**{game.title}.** {game.presenter.PITCH}" for game in games),
        "",
        f"1. Start a table, with a button below or `/{first} start`.",
        "2. Friends tap **Join**. On your own, tap **Add computer**.",
        "3. Tap **Deal**. Your cards appear in a message that only you can see.",
        "4. On your turn, tap a blue button. Unsure? Unrated games have a **Hint**.",
        "",
        "Lost your cards? `/hand`. Lost the table? `/table show`.",
        "-# Each game also has `daily`, `rules`, `leaderboard`, `stats` and `history`, "
        f"as in `/{first} daily`. Alerts are in `/cardnight preferences`; your data in "
        "`/cardnight mydata` and `/cardnight forget`.",
    )
    rows = (
        (
            Button(f"Start {game.title}", key("start", game.key), Style.MAIN),
            Button("Rules", key("rules", game.key)),
            Button("Daily deal", key("daily.play", game.key)),
        )
        for game in games
    )
    return Screen(text, tuple(rows))


def preferences(chosen: Preferences) -> Screen:
    alerts = (Choice(text, how, chosen=how is chosen.alerts) for how, text in _ALERTS.items())
    return Screen(
        "### Your preferences\nHow to tell you that it is your turn, and what to do when only one "
        "card may be played. They hold in every server.",
        (
            Menu(key("preferences.set", "alerts"), "Turn alerts", tuple(alerts)),
            _either(
                "preferences.set",
                "autoplay",
                chosen.autoplay,
                "Play forced cards for me",
                "I play every card myself",
            ),
        ),
    )


def settings(chosen: Settings, timing: Timing) -> Screen:
    where = ", ".join(f"<#{channel}>" for channel in chosen.channels) or "any channel"
    return Screen(
        f"### This server's settings\nNew tables may be opened in {where}.",
        (
            pace_menu(key("settings.set", "pace"), chosen.pace, timing),
            _either(
                "settings.set",
                "pictures",
                chosen.pictures,
                "Tables have a picture",
                "Tables are text only",
            ),
            _either(
                "settings.set",
                "threads",
                chosen.threads,
                "Each table gets a new thread",
                "Tables open in the channel",
            ),
            ChannelMenu(
                key("settings.channels"), "Channels for tables (none: any)", chosen.channels
            ),
        ),
    )


def confirm_forgetting() -> Screen:
    return Screen(
        "### Forget you?\nThis removes your name, preferences, ratings and statistics from every "
        "server, and a computer takes any seat that you hold. Other people keep their results. "
        "**It cannot be undone.**",
        (
            (
                Button("Forget me", key("forget"), Style.DANGER),
                Button("Keep my data", key("dismiss")),
            ),
        ),
        Colour.WARNING,
    )


def confirm_season(game: ShownGame, number: int) -> Screen:
    return Screen(
        f"### Begin season {number} of {game.title}?\nRatings and streaks start afresh. "
        f"Season {number - 1} stays on the leaderboard, in its period menu.",
        (
            (
                Button(f"Begin season {number}", key("season", game.key, number), Style.DANGER),
                Button("Not now", key("dismiss")),
            ),
        ),
        Colour.WARNING,
    )


def _either(handler: str, name: str, value: bool, yes: str, no: str) -> Menu:
    choices = (Choice(yes, "true", chosen=value), Choice(no, "false", chosen=not value))
    return Menu(key(handler, name), name.title(), choices)
