"""A hand that was tried again, beside the way it first went."""

from bot.ui import words
from bot.ui.presenter import Names
from bot.ui.replay.viewer import Viewer, see
from bot.ui.screen import Button, Screen, Style, key, lines


def comparison(first: Viewer, tried: Viewer, seat: int) -> Screen:
    game, game_id = first.game, first.setup.id
    heading = game.presenter.heading(first.deal.steps[0].before.view(None))
    again = Button("Try again", key("replay.try", game_id, first.place.written), Style.MAIN)
    own = [each.user == tried.seats[seat].user for each in first.seats]
    then = "you" if own[seat] else first.names[seat]
    names = [(tried if mine else first).names[at] for at, mine in enumerate(own)]
    names[seat] = "You"
    return Screen(
        lines(
            f"### {game.title} · {heading}, tried again",
            _verdict(_points(first, seat), _points(tried, seat), then),
            "\n**This time**, with experts in the other seats",
            _result(tried, names),
            "\n**In the game**",
            _result(first, first.names),
            "-# A try counts for nothing.",
        ),
        rows=((again, see("Back to the replay", game_id, first.place)),),
    )


def _points(viewer: Viewer, seat: int) -> int | None:
    if (outcome := viewer.deal.outcome) is None:
        return None
    return outcome.lines[seat].points if outcome.lines else 0


def _verdict(then: int | None, now: int | None, name: str) -> str | None:
    if then is None or now is None:
        return None
    gap = f"**{abs(now - then)} {'more' if now > then else 'less'}** than"
    beside = "the same as" if now == then else gap
    return f"You scored **{words.number(now)}**: {beside} {name} did in the game."


def _result(viewer: Viewer, names: Names) -> list[str]:
    if viewer.deal.outcome is None:
        return ["The hand was not finished."]
    return viewer.game.presenter.result(viewer.deal.steps[-1].after.view(None), names)
