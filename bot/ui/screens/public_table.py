"""The public message: the hand in play, and what it becomes when the hand is over."""

from bot.games.cards import SUIT_NAMES
from bot.games.rules import View
from bot.model.setup import Stage
from bot.tables import absence
from bot.ui import words
from bot.ui.pictures.scenes import Chair, Felt
from bot.ui.screen import Button, Colour, Screen, Style, in_rows, key, lines
from bot.ui.screens import hand
from bot.ui.screens.lobby import rules_name
from bot.ui.sight import Sight

DRAW_ROUNDS_SHOWN = 4


def in_play(sight: Sight) -> Screen:
    view, setup, names, game = sight.view, sight.setup, sight.names, sight.game
    assert view is not None
    paused = setup.stage is Stage.PAUSED
    buttons = (
        Button("My hand", key("hand", setup.id), Style.MAIN),
        *([Button("Resume", key("table.resume", setup.id), Style.CHOSEN)] if paused else []),
        Button("Rules", key("table.rules", setup.id)),
        Button("Scores", key("game.sheet", setup.id)),
        Button("More", key("table.more", setup.id)),
    )
    vacancies = [
        Button(
            f"Take {words.label(setup.seats[seat].name)}'s seat", key("table.sit", setup.id, seat)
        )
        for seat in absence.vacant(setup)
    ]
    return Screen(
        lines(_heading(sight, view), game.presenter.situation(view, names)),
        footer=lines(
            hand.seats(sight, view, names),
            hand.tricks(game, view, names),
            hand.notices(sight),
            hand.waiting(sight, view, names),
        ),
        rows=(buttons, *in_rows(vacancies)),
        colour=Colour.QUIET if paused else Colour.FELT,
    )


def result(sight: Sight) -> Screen:
    view, names, game = sight.view, sight.names, sight.game
    assert view is not None
    last = hand.last_trick(game, view, names, small=True)
    return Screen(
        lines(
            _heading(sight, view),
            game.presenter.situation(view, names)[:1] if last else None,
            game.presenter.result(view, names),
            last,
        ),
        colour=Colour.QUIET,
    )


def draw_for_dealer(sight: Sight) -> Screen:
    """What the lobby becomes."""
    draw, names = sight.setup.draw, sight.names
    assert draw is not None
    rounds = [
        " · ".join(f"{names[seat]} {words.card(card)}" for seat, card in drawn)
        for drawn in draw.rounds[-DRAW_ROUNDS_SHOWN:]
    ]
    return Screen(
        lines(
            f"### {sight.game.title} · {rules_name(sight.options, sight.setup.saved_as)}",
            f"-# After {words.count(skipped, 'round')}:"
            if (skipped := len(draw.rounds) - len(rounds))
            else None,
            rounds,
            f"**{names[draw.dealer]}** {sight.game.presenter.DEALS_BECAUSE}, and deals first.",
        ),
        colour=Colour.QUIET,
    )


def felt(sight: Sight) -> tuple[Felt, str]:
    """The picture of the table, and its alt text. A finished trick stays until the next lead."""
    view, presenter = sight.view, sight.game.presenter
    assert view is not None
    trick = view.trick if view.trick.cards or not view.tricks else view.tricks[-1]
    played = dict(trick.plays(view.players))
    best = presenter.best_card(view, trick) if played else None
    chairs = []
    for place, seat in enumerate(sight.setup.seats):
        progress = presenter.progress(view, place)
        chair = Chair(
            name=seat.name,
            computer=not seat.attended,
            team=view.sides[place] if view.in_teams else None,
            dealer=place == view.standing.dealer,
            awaited=place in view.waiting,
            progress=progress.brief,
            on_target=progress.on_target,
            score=view.standing.scores[place],
            card=played.get(place),
            winning=best is not None and played.get(place) == best,
        )
        chairs.append(chair)
    over = trick.winner is not None
    caption = (
        f"Trick {len(view.tricks) + (not over)}"
        if view.playing
        else presenter.task(view).capitalize()
    )
    title = presenter.heading(view) + (" · no trump" if view.playing and not view.trump else "")
    trump = f"{SUIT_NAMES[view.trump]} are trump" if view.trump else "no trump"
    alt = (
        f"The table, {presenter.heading(view)}: {trump}, {words.count(len(played), 'card')} "
        "in the trick. The text below says the rest."
    )
    return Felt(title, tuple(chairs), view.trump, presenter.turned(view), caption, over), alt


def _heading(sight: Sight, view: View) -> str:
    return f"### {sight.game.title} · {sight.game.presenter.heading(view)}"
