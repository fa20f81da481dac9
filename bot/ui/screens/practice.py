"""What a practice game shows besides its panel."""

from collections.abc import Sequence

from bot.games.rules import View
from bot.model.setup import Setup
from bot.ui import words
from bot.ui.screen import Button, Colour, Screen, Style, key, lines, note
from bot.ui.sight import Sight

MADE_ROOM = note("The practice game that you had left longest was closed, to make room.")
RESUMED = "-# This is where you left off. For new cards, tap Stop."
TAKEN_BACK = "↩️ Taken back. Choose again."


def confirm_stop(setup: Setup) -> Screen:
    buttons = (
        Button("Keep playing", key("panel.refresh", setup.id), Style.MAIN),
        Button("Stop this game", key("practice.stop", setup.id), Style.DANGER),
    )
    text = (
        "Stop this game? You could not go on with it, though you could deal a new one.\n"
        "-# To take a break, just leave it. `/hand` brings it back."
    )
    return Screen(text, (buttons,), Colour.QUIET)


def finished(sight: Sight, places: Sequence[int]) -> Screen:
    """No table shows how it ended, so this does."""
    view, setup, game = sight.view, sight.setup, sight.game
    assert view is not None
    names = ["You" if seat == view.seat else name for seat, name in enumerate(sight.names)]
    last_hand = game.presenter.result(view, sight.names) if view.outcome else []
    again = Button("Play again", key("practice.again", setup.id), Style.CHOSEN)
    review = Button("Review my play", key("game.review", setup.id))
    if setup.kind.origin:
        compare = Button("Compare", key("compare", setup.id), Style.MAIN)
        text = lines(
            f"### {setup.kind.title} · {game.title}", last_hand or "You stopped this hand."
        )
        return Screen(text, ((compare,),) if view.outcome else (), Colour.QUIET)
    if not (view.standing.hands or view.outcome):
        return Screen("That practice game is closed.", ((again,),), Colour.QUIET)
    text = lines(
        f"### {setup.kind.title} · {game.title}",
        last_hand and ["**The last hand**", *last_hand, ""],
        "**Final scores**",
        _scores(view, names, places),
    )
    return Screen(text, ((again, review),), Colour.QUIET)


def _scores(view: View, names: Sequence[str], places: Sequence[int]) -> list[str]:
    standing = view.outcome.standing if view.outcome else view.standing
    sides: dict[int, list[int]] = {}
    for seat, side in enumerate(view.sides):
        sides.setdefault(side, []).append(seat)
    return [
        f"{words.medal(places[seats[0]])} {' & '.join(names[seat] for seat in seats)} · "
        f"**{words.number(standing.scores[seats[0]])}**"
        for seats in sorted(sides.values(), key=lambda seats: places[seats[0]])
    ]
