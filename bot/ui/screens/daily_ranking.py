"""The daily deal's ranking, and a result to share."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.model.kinds import end_of
from bot.store.daily_attempts import Ranked
from bot.ui import words
from bot.ui.presenter import ShownGame
from bot.ui.screen import Button, Colour, Screen, Style, key, lines

SHOWN = 10


def ranking(
    game: ShownGame, day: date, today: date, ranked: Sequence[Ranked], reader: int, streak: int
) -> Screen:
    own = next((each for each in ranked if each.person == reader), None)
    shown = [*ranked[:SHOWN], *([own] if own and own not in ranked[:SHOWN] else [])]
    listing = [
        f"{words.medal(each.place)} **{words.plain(each.name)}**"
        f"{' (you)' if each is own else ''} · {words.number(each.score)}"
        for each in shown
    ]
    buttons = [Button("The day before", key("daily.ranking", game.key, day - timedelta(1)))]
    if own:
        buttons[:0] = [
            Button("Share", key("daily.share", game.key, day), Style.MAIN),
            Button("Review my play", key("game.review", own.game_id)),
            Button("Scores", key("game.sheet", own.game_id)),
        ]
    text = lines(
        _heading(game, day),
        own and f"You scored **{words.number(own.score)}**: {_standing(own, ranked, streak)}",
        listing or "Nobody has finished this deal.",
        "-# One attempt a day, with the same cards for everyone here. The next is "
        f"{words.when(end_of(today))}.",
    )
    return Screen(text, (tuple(buttons),), Colour.YOUR_TURN)


def shared(
    game: ShownGame, day: date, ranked: Sequence[Ranked], own: Ranked, streak: int
) -> Screen:
    """Nothing hand by hand, since even a bid made or missed would hint at the cards."""
    text = lines(
        _heading(game, day),
        f"**{words.plain(own.name)}** scored **{words.number(own.score)}**: "
        + _standing(own, ranked, streak),
    )
    return Screen(text, ((Button("Play today's deal", key("daily.play", game.key), Style.MAIN),),))


def _heading(game: ShownGame, day: date) -> str:
    return f"### 📅 Daily {game.title} · {day.day} {day:%B}"


def _standing(own: Ranked, ranked: Sequence[Ranked], streak: int) -> str:
    return f"{words.ordinal(own.place)} of {len(ranked)} · 🔥 {words.count(streak, 'day')} running"
